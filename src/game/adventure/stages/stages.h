/* The stages, in order. */
#ifndef GAME_ADVENTURE_STAGES_STAGES_H
#define GAME_ADVENTURE_STAGES_STAGES_H

#include "game/adventure/rules/stage.h"

extern const Stage *const STAGES[ADVENTURE_STAGES];

#endif
