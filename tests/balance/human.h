/* The human-like pilot: the expert's planner behind a person's limits. It sees a thing only once it
 * is 250 ms old, decides 7.5 times a second, misplaces each thing by up to 5 points, and keeps
 * track of the six nearest bullets. Without that last limit it threads hundreds at once, and a game
 * tuned to trouble it would be far beyond a person. It bombs when every move that it can see ends
 * in a hit, and is too slow to bomb after one.
 *
 * The game is tuned against this pilot, so a change here voids the balance table. */
#ifndef TESTS_BALANCE_HUMAN_H
#define TESTS_BALANCE_HUMAN_H

#include "game/adventure/pilot/sight.h"
#include "game/core/run.h"
#include <meowstar/random.h>

typedef struct Human {
    Sight sight;
    Random random;
    bool tracks_all; /* lifts the last limit, to show what it is worth */
} Human;

/* Call it before each tick. */
void human_play(Run *run, Human *human);

#endif
