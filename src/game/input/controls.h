/* From devices to meanings. The platform reports bare keys, pad buttons and the stick; this gives
 * them their Button flags, turns a flick of the stick into one step in a menu, repeats a held
 * direction, and works out where the player is steering. */
#ifndef GAME_INPUT_CONTROLS_H
#define GAME_INPUT_CONTROLS_H

#include "save/formats/settings.h"
#include <meowstar/input.h>

typedef struct Controls {
    Device device; /* the one last used */
    Vec2 pointer;
    bool pointer_down;
    bool keys_down[KEY_COUNT], pad_down[PAD_COUNT];
    unsigned held;       /* the bound Buttons of all that is down */
    Vec2 stick;          /* past its dead zone */
    unsigned flick;      /* the direction that the stick is pushed in, for menus */
    InputEvent repeat;   /* the direction being held */
    int ticks_to_repeat; /* 0 when none is */
} Controls;

/* Rewrites a device's event as a scene should see it. False if no scene should. */
bool controls_translate(Controls *controls, const Bindings *bindings, InputEvent *event);

/* True, with the event, on a tick when a held direction repeats. */
bool controls_tick(Controls *controls, InputEvent *event);

/* For a new screen, whose focus a direction still held from the last one must not move. */
void controls_stop_repeating(Controls *controls);

/* No longer than 1. */
Vec2 controls_steering(const Controls *controls);

#endif
