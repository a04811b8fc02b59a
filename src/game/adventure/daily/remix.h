/* Makes a new table of waves from a stage's. The stage's own enemies stay, since only its sheet has
 * their pictures, and its bosses keep their times, since its scenery waits for them. Between
 * those, its passages are shuffled and mirrored, and each wave of common dogs gives way to one of
 * the same weight from any stage. So the pace is the stage's, and the order is new. */
#ifndef GAME_ADVENTURE_DAILY_REMIX_H
#define GAME_ADVENTURE_DAILY_REMIX_H

#include "game/adventure/rules/stage.h"

enum { MAX_REMIX_WAVES = 80 };

/* It must not be moved, as its stage points to its waves. */
typedef struct Remix {
    Stage stage;
    Wave waves[MAX_REMIX_WAVES];
} Remix;

/* `stage` is from 1. Unless it is `whole`, the remix ends with the mid-boss. */
void remix_make(Remix *remix, int stage, bool whole, Random *random);

/* Fills `order` with the numbers from 0 to count - 1, shuffled. */
void shuffle_order(int *order, int count, Random *random);

#endif
