/* What is kept of a game as it is played: its place for Continue, the player's progress, and in
 * the end its record and its replay. */
#ifndef GAME_PLAY_AUTOSAVE_H
#define GAME_PLAY_AUTOSAVE_H

#include "game/core/game.h"
#include "game/ui/text_format.h"

/* Where the game about to start should write its replay, or NULL. */
Recording *keeping_choose_recording(Game *game);

void keep_start(Game *game);
void keep_tick(Game *game);

/* Saves it as of this very tick: on a pause, and on leaving. */
void keep_place(Game *game);

/* The score is final. Fills in game->outcome. */
void keep_result(Game *game);

/* A line for the player, such as "Classic, 2:07 played". */
ShortText autosave_describe(const SavedGame *saved);

#endif
