/* What a screen can do with a kept replay. The app carries it out. */
#ifndef GAME_PLAY_REPLAY_ACTIONS_H
#define GAME_PLAY_REPLAY_ACTIONS_H

#include "game/core/game.h"

void replay_action_watch(Game *game, ReplayId replay);

/* Saves a copy named after `record`, which is NULL if only the mode is known. Once that is done, it
 * opens the copy's folder instead. */
void replay_action_save(Game *game, ReplayId replay, BoardId board, const Record *record);

/* What replay_action_save would do now, as the title of its button. */
const char *replay_action_save_title(const Game *game, ReplayId replay);

#endif
