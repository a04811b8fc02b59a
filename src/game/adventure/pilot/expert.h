/* The pilot of the demo and of --autoplay. It sees what a player sees, but exactly and at once,
 * thinks twenty times a second, and bombs only when it has been hit. */
#ifndef GAME_ADVENTURE_PILOT_EXPERT_H
#define GAME_ADVENTURE_PILOT_EXPERT_H

#include "game/adventure/pilot/sight.h"
#include "game/core/run.h"

typedef struct Expert {
    Sight sight;
} Expert;

/* Looks at the battle, and flies each cat through run_input. */
void expert_play(Expert *expert, const Battle *battle, Run *run);

#endif
