/* How a pilot chooses a move. It tries standing still and the eight directions, slow and fast,
 * briefly and for longer, against everything in sight carried on in a straight line. The safest
 * wins, and among safe ones the one that ends nearest to a target or an item. */
#ifndef GAME_ADVENTURE_PILOT_PLAN_H
#define GAME_ADVENTURE_PILOT_PLAN_H

#include "game/adventure/pilot/sight.h"
#include "game/core/run.h"

typedef struct Plan {
    Vec2 direction;
    bool focused;
    float seconds_to_hit; /* INFINITY if it looks safe */
} Plan;

/* `brief_seconds` is the shortest time for which the pilot can hold a direction. */
Plan plan_choose(const Sight *sight, float brief_seconds);

/* Sends the plan as a pad would. */
void plan_follow(Run *run, int player, Plan plan, bool bomb);

#endif
