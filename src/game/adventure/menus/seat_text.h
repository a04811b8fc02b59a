/* How the set-up page and the joining dialog describe a player's device. */
#ifndef GAME_ADVENTURE_MENUS_SEAT_TEXT_H
#define GAME_ADVENTURE_MENUS_SEAT_TEXT_H

#include "game/core/game.h"
#include "game/ui/text_format.h"

/* "Pad", "Mouse", "Keyboard", or for half of one "W A S D" or "Arrow keys". */
ShortText seat_device_text(const Game *game, int player);

/* "Bomb: Space  Focus: L-Shift" */
ShortText seat_buttons_text(const Game *game, int player);

#endif
