/* The hints of a first game: moving, focusing and the bomb. Each stays until the player has done
 * it, and is worded for the device in use. */
#ifndef GAME_ADVENTURE_VIEW_HINTS_H
#define GAME_ADVENTURE_VIEW_HINTS_H

#include "game/adventure/rules/campaign.h"
#include "game/core/run.h"

typedef struct Hints {
    Vec2 last_position;
    float travelled; /* points */
    int focused_ticks;
} Hints;

/* Sets the run's hint, and notes in its progress what has been learned. */
void hints_tick(Hints *hints, Run *run, const Campaign *campaign);

#endif
