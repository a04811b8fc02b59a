#include "game/input/controls.h"

#include "game/input/bindings.h"

/* A worn stick drifts 15% on each axis, which is 21% on a diagonal. */
#define DEAD_ZONE 0.24f
#define FULL_TILT 0.92f
/* A flick of the stick has hysteresis, so that a wobble moves the focus only one step. */
#define FLICK_START_TILT 0.6f
#define FLICK_END_TILT 0.35f

enum { TICKS_TO_FIRST_REPEAT = 27, TICKS_BETWEEN_REPEATS = 7 };

static void begin_repeating(Controls *controls, const InputEvent *event) {
    controls->repeat = *event;
    controls->repeat.buttons &= BUTTON_DIRECTIONS;
    controls->repeat.repeated = true;
    controls->ticks_to_repeat = controls->repeat.buttons ? TICKS_TO_FIRST_REPEAT : 0;
}

static void end_repeating(Controls *controls, Device device, int code) {
    if (controls->repeat.device == device && controls->repeat.code == code) {
        controls->ticks_to_repeat = 0;
    }
}

static unsigned all_held(const Controls *controls, const Bindings *bindings) {
    unsigned held = 0;
    for (int binding = 0; binding < BINDING_COUNT; binding++) {
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            if (controls->keys_down[bindings->keys[binding][slot]] ||
                controls->pad_down[bindings->pad[binding][slot]]) {
                held |= BINDING_BUTTONS[binding];
            }
        }
    }
    return held;
}

static bool translate_button(Controls *controls, const Bindings *bindings, InputEvent *event) {
    if (event->device == DEVICE_POINTER || event->buttons) {
        /* Mouse buttons and Alt+Enter arrive with their Button flags already set. */
        return true;
    }
    bool on_pad = event->device == DEVICE_PAD;
    if (event->code <= KEY_NONE || event->code >= (on_pad ? PAD_COUNT : KEY_COUNT)) {
        return false;
    }
    bool down = event->kind == INPUT_BUTTON_DOWN;
    (on_pad ? controls->pad_down : controls->keys_down)[event->code] = down;
    controls->held = all_held(controls, bindings);
    event->buttons = bindings_buttons_of(bindings, event->device, event->code);
    if (down) {
        controls->device = event->device;
        begin_repeating(controls, event);
    } else {
        end_repeating(controls, event->device, event->code);
        /* A control stays down while its other key is held. */
        event->buttons &= ~controls->held;
    }
    return true;
}

static unsigned main_direction(Vec2 tilt) {
    if (fabsf(tilt.x) > fabsf(tilt.y)) {
        return tilt.x > 0 ? BUTTON_RIGHT : BUTTON_LEFT;
    }
    return tilt.y > 0 ? BUTTON_UP : BUTTON_DOWN;
}

static bool translate_stick(Controls *controls, InputEvent *event) {
    Vec2 tilt = event->point;
    float length = vec2_length(tilt);
    float strength = float_clamp((length - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE), 0, 1);
    controls->stick = vec2(0, 0);
    if (strength > 0) {
        controls->stick = vec2_scale(tilt, strength / length);
        controls->device = DEVICE_PAD;
    }
    if (length < FLICK_END_TILT) {
        controls->flick = 0;
        end_repeating(controls, DEVICE_PAD, PAD_NONE);
    }
    if (length < FLICK_START_TILT || controls->flick) {
        return false;
    }
    controls->flick = main_direction(tilt);
    *event =
        (InputEvent){.kind = INPUT_BUTTON_DOWN, .device = DEVICE_PAD, .buttons = controls->flick};
    begin_repeating(controls, event);
    return true;
}

bool controls_translate(Controls *controls, const Bindings *bindings, InputEvent *event) {
    switch (event->kind) {
    case INPUT_BUTTON_DOWN:
    case INPUT_BUTTON_UP:
        return translate_button(controls, bindings, event);
    case INPUT_STEER:
        return translate_stick(controls, event);
    case INPUT_INTERRUPT:
        *controls = (Controls){.device = controls->device, .pointer = controls->pointer};
        return true;
    default:
        if (event->kind != INPUT_MOVE) {
            controls->pointer_down = event->kind == INPUT_PRESS;
        }
        controls->pointer = event->point;
        controls->device = DEVICE_POINTER;
        return true;
    }
}

bool controls_tick(Controls *controls, InputEvent *event) {
    if (controls->ticks_to_repeat == 0 || --controls->ticks_to_repeat > 0) {
        return false;
    }
    controls->ticks_to_repeat = TICKS_BETWEEN_REPEATS;
    *event = controls->repeat;
    return true;
}

void controls_stop_repeating(Controls *controls) {
    controls->ticks_to_repeat = 0;
}

Vec2 controls_steering(const Controls *controls) {
    unsigned held = controls->held;
    if (!(held & BUTTON_DIRECTIONS)) {
        return controls->stick;
    }
    Vec2 keys = vec2((float)(!!(held & BUTTON_RIGHT) - !!(held & BUTTON_LEFT)),
                     (float)(!!(held & BUTTON_UP) - !!(held & BUTTON_DOWN)));
    return keys.x != 0 && keys.y != 0 ? vec2_scale(keys, sqrtf(0.5f)) : keys;
}
