/* From input to the cat's movement and focus. Keys and the stick steer at a fixed speed. A drag
 * moves the cat by as much, and focuses while it is held nearly still. In the other pointer mode
 * the cat flies to the pointer, and the button focuses. */
#ifndef GAME_ADVENTURE_RULES_STEERING_H
#define GAME_ADVENTURE_RULES_STEERING_H

#include "game/adventure/rules/cat.h"
#include <meowstar/input.h>

typedef struct Steering {
    bool follows_pointer; /* the pointer mode; it is input, and may change between any two ticks */

    Vec2 direction;
    bool focus_held;
    Vec2 pointer;
    bool pressed;
    bool following;   /* the pointer has moved since keys were last used */
    int slow_ticks;   /* how long a drag has been slow */
    int frozen_ticks; /* since the last step; a drag goes on through them */
} Steering;

void steering_input(Steering *steering, Cat *cat, const InputEvent *event);
void steering_tick(Steering *steering, Cat *cat);

#endif
