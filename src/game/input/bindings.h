/* Which key or pad button means what, and what to call it on screen. Beside the player's bindings
 * a few are fixed, so that no rebinding can make a menu unusable. */
#ifndef GAME_INPUT_BINDINGS_H
#define GAME_INPUT_BINDINGS_H

#include "save/formats/profile.h"
#include <meowstar/input.h>

#define BUTTON_DIRECTIONS (BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT)

/* The Button that each Binding controls. */
extern const Button BINDING_BUTTONS[BINDING_COUNT];

/* Returns the Button flags of a key or pad button, both the fixed ones and the player's. */
unsigned bindings_buttons_of(const Bindings *bindings, Device device, int code);

bool bindings_can_bind(Device device, int code);

/* If another slot has that key, the two slots swap keys, so that no key means two things. */
void bindings_bind(Bindings *bindings, Device device, int binding, int slot, int code);

/* A key's name is the character printed on it, or else its English name. */
const char *bindings_code_name(const Profile *profile, Device device, int code);

/* The name of the first pad button bound to `button`, or of the first key for other devices. */
const char *bindings_button_name(const Profile *profile, Device device, Button button);

#endif
