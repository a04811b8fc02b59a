/* Classic: the original game, tick for tick. Its rules are fixed, because every stored replay
 * depends on them; docs/faithfulness.md says what must match. */
#ifndef GAME_CLASSIC_CLASSIC_H
#define GAME_CLASSIC_CLASSIC_H

#include "game/classic/state.h"

extern const Mode CLASSIC_MODE;

#endif
