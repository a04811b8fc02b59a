/* A game controller that SDL takes for a real one. The game sees each change before it returns. */
#ifndef TESTS_UNIT_DESKTOP_VIRTUAL_PAD_H
#define TESTS_UNIT_DESKTOP_VIRTUAL_PAD_H

#include "desk.h"

/* `pull` is from 0 to 1. */
static inline void pad_pull(SDL_Joystick *pad, SDL_GameControllerAxis trigger, float pull) {
    SDL_JoystickSetVirtualAxis(pad, trigger, (Sint16)((2 * pull - 1) * SDL_JOYSTICK_AXIS_MAX));
    take_events();
}

static inline SDL_Joystick *pad_plug_in(void) {
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    CHECK(pad);
    take_events();
    return pad;
}

static inline void pad_unplug(SDL_Joystick *pad) {
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        if (SDL_JoystickGetDeviceInstanceID(i) == SDL_JoystickInstanceID(pad)) {
            CHECK(SDL_JoystickDetachVirtual(i) == 0);
        }
    }
    take_events();
    SDL_JoystickClose(pad);
}

static inline void pad_hold(SDL_Joystick *pad, SDL_GameControllerButton button, bool down) {
    SDL_JoystickSetVirtualButton(pad, button, down);
    take_events();
}

static inline void pad_tap(SDL_Joystick *pad, SDL_GameControllerButton button) {
    pad_hold(pad, button, true);
    pad_hold(pad, button, false);
}

/* Each is from -1 to 1, with y up. */
static inline void pad_tilt(SDL_Joystick *pad, float x, float y) {
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, (Sint16)(x * SDL_JOYSTICK_AXIS_MAX));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY,
                               (Sint16)(-y * SDL_JOYSTICK_AXIS_MAX));
    take_events();
}

#endif
