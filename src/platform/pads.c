#include "platform/pads.h"

#include "engine/memory.h"

#define DELIBERATE_TILT 0.4f
#define TRIGGER_DOWN 0.5f
#define TRIGGER_UP 0.3f

/* Code 0 means no button. Then come SDL's buttons up to the d-pad, and then the two triggers. */
enum {
    FIRST_BUTTON_CODE = 1,
    FIRST_TRIGGER_CODE = FIRST_BUTTON_CODE + SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1
};

/* The stick's index in Pads.owners, after the two triggers. */
enum { STICK = 2 };

void pads_start(void) {
    /* The game is playable without a pad, so a failure is not an error. */
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static bool button_event(InputEvent *input, int code, bool down) {
    *input = (InputEvent){down ? INPUT_BUTTON_DOWN : INPUT_BUTTON_UP, DEVICE_PAD, .code = code};
    return true;
}

static float tilt_of(int value) {
    return (float)value / SDL_JOYSTICK_AXIS_MAX;
}

static bool trigger_moved(Pads *pads, int trigger, float pull, InputEvent *input) {
    bool was_down = pads->triggers_down[trigger];
    bool down = pull > (was_down ? TRIGGER_UP : TRIGGER_DOWN);
    pads->triggers_down[trigger] = down;
    return down != was_down && button_event(input, FIRST_TRIGGER_CODE + trigger, down);
}

static bool axis_moved(Pads *pads, const SDL_ControllerAxisEvent *axis, InputEvent *input) {
    if (axis->axis == SDL_CONTROLLER_AXIS_RIGHTX || axis->axis == SDL_CONTROLLER_AXIS_RIGHTY) {
        return false;
    }
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(axis->which);
    int control = axis->axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT
                      ? axis->axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT
                      : STICK;
    if (fabsf(tilt_of(axis->value)) > DELIBERATE_TILT) {
        pads->in_use = pads->owners[control] = pad;
    }
    if (!pad || (pads->owners[control] && pad != pads->owners[control])) {
        return false;
    }
    if (control != STICK) {
        return trigger_moved(pads, control, tilt_of(axis->value), input);
    }
    /* Use the event's own value for its axis, because the stick may have sprung back since. */
    bool across = axis->axis == SDL_CONTROLLER_AXIS_LEFTX;
    int x = across ? axis->value : SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX);
    int y = across ? SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY) : axis->value;
    *input = (InputEvent){INPUT_STEER, DEVICE_PAD, .point = {tilt_of(x), -tilt_of(y)}};
    return true;
}

/* Some versions of SDL also announce a pad that was adopted, which is open already. */
static void plugged_in(Pads *pads, int device_index) {
    if (!SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device_index))) {
        pads->newest = SDL_GameControllerOpen(device_index);
    }
}

static void adopt(Pads *pads, SDL_JoystickID id) {
    SDL_GameController *pad = unknown_pads_adopt(&pads->unknown, id);
    pads->in_use = pad ? pad : pads->in_use;
}

/* SDL has already sent a release for each button that was held on the pad. */
static bool unplugged(Pads *pads, SDL_GameController *pad, InputEvent *input) {
    bool was_in_use = pad && pad == pads->in_use;
    if (was_in_use) {
        pads->in_use = NULL;
    }
    pads->newest = pads->newest == pad ? NULL : pads->newest;
    for (int i = 0; i < COUNT_OF(pads->owners); i++) {
        pads->owners[i] = pads->owners[i] == pad ? NULL : pads->owners[i];
    }
    SDL_GameControllerClose(pad);
    *input = (InputEvent){INPUT_INTERRUPT, DEVICE_PAD};
    return was_in_use;
}

bool pads_translate(Pads *pads, const SDL_Event *event, InputEvent *input) {
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        plugged_in(pads, event->cdevice.which);
        return false;
    case SDL_JOYBUTTONUP:
        adopt(pads, event->jbutton.which);
        return false;
    case SDL_JOYDEVICEREMOVED:
        unknown_pads_remove(&pads->unknown, event->jdevice.which);
        return false;
    case SDL_CONTROLLERDEVICEREMOVED:
        return unplugged(pads, SDL_GameControllerFromInstanceID(event->cdevice.which), input);
    case SDL_CONTROLLERBUTTONDOWN:
        pads->in_use = SDL_GameControllerFromInstanceID(event->cbutton.which);
        __attribute__((fallthrough));
    case SDL_CONTROLLERBUTTONUP:
        return event->cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT &&
               button_event(input, FIRST_BUTTON_CODE + event->cbutton.button,
                            event->cbutton.state == SDL_PRESSED);
    case SDL_CONTROLLERAXISMOTION:
        return axis_moved(pads, &event->caxis, input);
    default:
        return false;
    }
}

void pads_shake(const Pads *pads, Shake shake) {
    if (pads->in_use) {
        SDL_GameControllerRumble(pads->in_use, (Uint16)(shake.heavy * SDL_MAX_UINT16),
                                 (Uint16)(shake.light * SDL_MAX_UINT16), shake.milliseconds);
    }
}
