#include "game/adventure/menus/seat_text.h"

#include "engine/bindings.h"
#include "game/input/button_names.h"

static const char *name_of(const Game *game, int player, Binding binding) {
    Device device = game->seats.all[player].grip == GRIP_PAD ? DEVICE_PAD : DEVICE_KEYBOARD;
    const int *slots = bindings_slots(
        seats_bindings(&game->seats, player, &game->profile.settings.bindings), device, binding);
    return code_name(&game->profile, device, slots[0] ? slots[0] : slots[1]);
}

ShortText seat_device_text(const Game *game, int player) {
    Grip grip = game->seats.all[player].grip;
    if (grip == GRIP_PAD || grip == GRIP_MOUSE) {
        return format_text("%s", grip == GRIP_PAD      ? "Pad"
                                 : game->profile.touch ? "Touch"
                                                       : "Mouse");
    }
    if (!seats_share_keyboard(&game->seats)) {
        return format_text("Keyboard");
    }
    if (grip == GRIP_RIGHT_KEYS) {
        return format_text("Arrow keys");
    }
    return format_text("%s %s %s %s", name_of(game, player, BINDING_UP),
                       name_of(game, player, BINDING_LEFT), name_of(game, player, BINDING_DOWN),
                       name_of(game, player, BINDING_RIGHT));
}

ShortText seat_buttons_text(const Game *game, int player) {
    if (game->seats.all[player].grip == GRIP_MOUSE) {
        return format_text("Bomb: %s", second_click_name(&game->profile));
    }
    return format_text("Bomb: %s  Focus: %s", name_of(game, player, BINDING_ACTION),
                       name_of(game, player, BINDING_FOCUS));
}
