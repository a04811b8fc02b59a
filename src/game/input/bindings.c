#include "game/input/bindings.h"

#include "engine/memory.h"

typedef struct FixedBinding {
    Device device;
    int code;
    unsigned buttons;
} FixedBinding;

static const FixedBinding FIXED[] = {
    {DEVICE_KEYBOARD, KEY_UP, BUTTON_UP},
    {DEVICE_KEYBOARD, KEY_DOWN, BUTTON_DOWN},
    {DEVICE_KEYBOARD, KEY_LEFT, BUTTON_LEFT},
    {DEVICE_KEYBOARD, KEY_RIGHT, BUTTON_RIGHT},
    {DEVICE_KEYBOARD, KEY_ENTER, BUTTON_CONFIRM},
    {DEVICE_KEYBOARD, KEY_PAD_ENTER, BUTTON_CONFIRM},
    {DEVICE_KEYBOARD, KEY_SPACE, BUTTON_CONFIRM},
    {DEVICE_KEYBOARD, KEY_ESCAPE, BUTTON_BACK | BUTTON_PAUSE},
    {DEVICE_KEYBOARD, KEY_F11, BUTTON_FULLSCREEN},
    {DEVICE_PAD, PAD_UP, BUTTON_UP},
    {DEVICE_PAD, PAD_DOWN, BUTTON_DOWN},
    {DEVICE_PAD, PAD_LEFT, BUTTON_LEFT},
    {DEVICE_PAD, PAD_RIGHT, BUTTON_RIGHT},
    {DEVICE_PAD, PAD_A, BUTTON_CONFIRM},
    {DEVICE_PAD, PAD_B, BUTTON_BACK},
};

static int binding_of(Button button) {
    int binding = 0;
    while (binding < BINDING_COUNT - 1 && 1U << binding != (unsigned)button) {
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
            buttons |= 1U << binding;
        }
    }
    return buttons;
}

unsigned bindings_meaning(const Bindings *bindings, Device device, int code) {
    unsigned bound = bound_by_player(bindings, device, code);
    /* Rebinding can leave Pause with no button, and a game must have a way out. */
    const int *pause = bindings->pad[binding_of(BUTTON_PAUSE)];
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
