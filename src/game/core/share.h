/* The line that tells others of a Daily Flight. */
#ifndef GAME_CORE_SHARE_H
#define GAME_CORE_SHARE_H

#include "game/core/game.h"

#define SHARE_KEY_NAME "C"

/* True for a fresh press of that key, wherever the player's keyboard has it. */
bool share_key_is_pressed(const InputEvent *event);

/* Asks the app to put the day's best on the clipboard. It does nothing if there is none. */
void share_daily_best(Game *game, Day day);

#endif
