/* Maps device input to game input. The platform reports raw keys, pad buttons and the stick. This
 * module gives them their Button flags, turns a flick of the stick into one step in a menu, repeats
 * a held direction, and works out where the player is steering. */
#ifndef GAME_INPUT_CONTROLS_H
#define GAME_INPUT_CONTROLS_H

#include "save/formats/settings.h"
#include <meowstar/input.h>

typedef struct Controls {
    Device device; /* the one last used */
    Vec2 pointer;
    bool pointer_down;
    bool keys_down[KEY_COUNT], pad_down[PAD_COUNT];
    unsigned held;       /* the Button flags of the bound keys that are down */
    Vec2 stick;          /* with the dead zone removed */
    unsigned flick;      /* the direction that the stick is pushed in, for menus */
    InputEvent repeat;   /* the direction being held */
    int ticks_to_repeat; /* 0 when no direction is held */
} Controls;

/* Rewrites a device's event as a scene should see it. Returns false if no scene should see it. */
bool controls_translate(Controls *controls, const Bindings *bindings, InputEvent *event);

/* Returns true, and fills in `event`, on a tick when a held direction repeats. */
bool controls_tick(Controls *controls, InputEvent *event);

/* Call on opening a screen, so that a direction still held does not move its focus. */
void controls_stop_repeating(Controls *controls);

/* Returns the direction that the player is steering in, with a length of at most 1. */
Vec2 controls_steering(const Controls *controls);

#endif
