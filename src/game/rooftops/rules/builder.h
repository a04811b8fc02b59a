/* Makes the street, one block after another, from the seed alone. Nothing that the cat does
 * changes it, so everyone with one seed runs one street. */
#ifndef GAME_ROOFTOPS_RULES_BUILDER_H
#define GAME_ROOFTOPS_RULES_BUILDER_H

#include "game/rooftops/rules/districts.h"

typedef struct Builder {
    Random random;
    int ticks;          /* about how long the street so far takes to run */
    int districts;      /* how many it has finished */
    int district_ticks; /* the same as `ticks`, for the district that it is in */
    int district_blocks;
    int power_up_ticks; /* when the last power-up was placed */
    int power_ups;
    unsigned kinds_met; /* a bit for each CrossingKind */
} Builder;

void builder_begin(Builder *builder, uint32_t seed, Block *first);
void builder_add(Builder *builder, const Block *before, Block *block);

#endif
