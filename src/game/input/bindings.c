#include "game/input/bindings.h"

#include "engine/memory.h"

typedef struct FixedBinding {
    Device device;
    int code;
    unsigned buttons;
} FixedBinding;

const Button BINDING_BUTTONS[BINDING_COUNT] = {
    [BINDING_UP] = BUTTON_UP,
    [BINDING_DOWN] = BUTTON_DOWN,
    [BINDING_LEFT] = BUTTON_LEFT,
    [BINDING_RIGHT] = BUTTON_RIGHT,
    [BINDING_ACTION] = BUTTON_ACTION,
    [BINDING_FOCUS] = BUTTON_FOCUS,
    [BINDING_PAUSE] = BUTTON_PAUSE,
    [BINDING_RETRY] = BUTTON_RETRY,
    [BINDING_SCREENSHOT] = BUTTON_SCREENSHOT,
    [BINDING_HIT_AREAS] = BUTTON_HIT_AREAS,
};

static const FixedBinding FIXED[] = {
    {.device = DEVICE_KEYBOARD, .code = KEY_UP, .buttons = BUTTON_UP},
    {.device = DEVICE_KEYBOARD, .code = KEY_DOWN, .buttons = BUTTON_DOWN},
    {.device = DEVICE_KEYBOARD, .code = KEY_LEFT, .buttons = BUTTON_LEFT},
    {.device = DEVICE_KEYBOARD, .code = KEY_RIGHT, .buttons = BUTTON_RIGHT},
    {.device = DEVICE_KEYBOARD, .code = KEY_ENTER, .buttons = BUTTON_CONFIRM},
    {.device = DEVICE_KEYBOARD, .code = KEY_PAD_ENTER, .buttons = BUTTON_CONFIRM},
    {.device = DEVICE_KEYBOARD, .code = KEY_SPACE, .buttons = BUTTON_CONFIRM},
    {.device = DEVICE_KEYBOARD, .code = KEY_ESCAPE, .buttons = BUTTON_BACK | BUTTON_PAUSE},
    {.device = DEVICE_KEYBOARD, .code = KEY_F11, .buttons = BUTTON_FULLSCREEN},
    {.device = DEVICE_PAD, .code = PAD_UP, .buttons = BUTTON_UP},
    {.device = DEVICE_PAD, .code = PAD_DOWN, .buttons = BUTTON_DOWN},
    {.device = DEVICE_PAD, .code = PAD_LEFT, .buttons = BUTTON_LEFT},
    {.device = DEVICE_PAD, .code = PAD_RIGHT, .buttons = BUTTON_RIGHT},
    {.device = DEVICE_PAD, .code = PAD_A, .buttons = BUTTON_CONFIRM},
    {.device = DEVICE_PAD, .code = PAD_B, .buttons = BUTTON_BACK},
};

static int binding_of(Button button) {
    int binding = 0;
    while (binding < BINDING_COUNT - 1 && BINDING_BUTTONS[binding] != button) {
        binding++;
    }
    return binding;
}

static const int *slots_of(const Bindings *bindings, Device device, int binding) {
    return device == DEVICE_PAD ? bindings->pad[binding] : bindings->keys[binding];
}

static unsigned bound_by_player(const Bindings *bindings, Device device, int code) {
    unsigned buttons = 0;
    for (int binding = 0; binding < BINDING_COUNT && code != KEY_NONE; binding++) {
        const int *slots = slots_of(bindings, device, binding);
        if (slots[0] == code || slots[1] == code) {
            buttons |= BINDING_BUTTONS[binding];
        }
    }
    return buttons;
}

unsigned bindings_buttons_of(const Bindings *bindings, Device device, int code) {
    unsigned bound = bound_by_player(bindings, device, code);
    /* Rebinding can leave Pause with no button, and a game must have a way out. */
    const int *pause = bindings->pad[BINDING_PAUSE];
    if (device == DEVICE_PAD && code == PAD_B && !pause[0] && !pause[1]) {
        bound |= BUTTON_PAUSE;
    }
    for (int i = 0; i < COUNT_OF(FIXED); i++) {
        if (FIXED[i].device == device && FIXED[i].code == code) {
            return FIXED[i].buttons | (bound & ~(unsigned)BUTTON_DIRECTIONS);
        }
    }
    return bound;
}

bool bindings_can_bind(Device device, int code) {
    if (device == DEVICE_PAD) {
        return code > PAD_NONE && code < PAD_COUNT;
    }
    return device == DEVICE_KEYBOARD && code > KEY_NONE && code < KEY_COUNT && KEY_NAMES[code] &&
           code != KEY_ESCAPE && code != KEY_F11;
}

void bindings_bind(Bindings *bindings, Device device, int binding, int slot, int code) {
    int(*table)[BINDING_SLOTS] = device == DEVICE_PAD ? bindings->pad : bindings->keys;
    int old_code = table[binding][slot];
    for (int other = 0; other < BINDING_COUNT; other++) {
        for (int other_slot = 0; other_slot < BINDING_SLOTS; other_slot++) {
            if (table[other][other_slot] == code) {
                table[other][other_slot] = old_code;
            }
        }
    }
    table[binding][slot] = code;
}

const char *bindings_code_name(const Profile *profile, Device device, int code) {
    if (device == DEVICE_PAD) {
        return PAD_NAMES[code];
    }
    return profile->key_labels[code][0] ? profile->key_labels[code] : KEY_NAMES[code];
}

const char *bindings_button_name(const Profile *profile, Device device, Button button) {
    const int *slots = slots_of(&profile->settings.bindings, device, binding_of(button));
    return bindings_code_name(profile, device, slots[0] ? slots[0] : slots[1]);
}
