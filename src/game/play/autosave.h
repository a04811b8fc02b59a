/* Saves a game as it is played: its state for Continue, the player's progress, and at the end its
 * record and its replay. */
#ifndef GAME_PLAY_AUTOSAVE_H
#define GAME_PLAY_AUTOSAVE_H

#include "game/core/game.h"
#include "game/ui/text_format.h"

/* Where the game about to start should write its replay, or NULL. */
Recording *autosave_choose_recording(Game *game);

void autosave_start(Game *game);
void autosave_tick(Game *game);

/* Saves the game as of the current tick. Call it on a pause and on leaving. */
void autosave_now(Game *game);

/* Call once the score is final. It saves the record and the replay, and fills in game->outcome. */
void autosave_result(Game *game);

/* A line for the player, such as "Classic, 2:07 played". */
ShortText autosave_describe(const SavedGame *saved);

#endif
