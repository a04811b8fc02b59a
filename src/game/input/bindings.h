/* Which key or pad button means what, and what to call it on screen. Beside the player's bindings
 * a few are fixed, so that no rebinding can make a menu unusable. */
#ifndef GAME_INPUT_BINDINGS_H
#define GAME_INPUT_BINDINGS_H

#include "save/formats/profile.h"
#include <meowstar/input.h>

#define BUTTON_DIRECTIONS (BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT)

/* The Button flags that the player has bound to it, and its fixed ones. */
unsigned bindings_meaning(const Bindings *bindings, Device device, int code);

bool bindings_can_bind(Device device, int code);

/* Whatever had that key before gets this slot's old one, so that no key means two things. */
void bindings_bind(Bindings *bindings, Device device, int binding, int slot, int code);

/* A key goes by the character on it, or else by its English name. */
const char *bindings_code_name(const Profile *profile, Device device, int code);

/* The first thing bound to it on the pad, or else on the keyboard. */
const char *bindings_button_name(const Profile *profile, Device device, Button button);

#endif
