/* What each district's street is made of. They come round in order, lap after lap. */
#ifndef GAME_ROOFTOPS_RULES_DISTRICTS_H
#define GAME_ROOFTOPS_RULES_DISTRICTS_H

#include "game/rooftops/rules/block.h"
#include <meowstar/random.h>

enum { MAX_OPENING = 13 };

typedef struct District {
    const char *name;
    float lowest_roof, highest_roof, max_gap;
    CrossingKind opening[MAX_OPENING]; /* its first crossings on the first lap, in order */
    int opening_count;
    int weights[CROSSING_KIND_COUNT];
    int later_weights[CROSSING_KIND_COUNT]; /* added from the second lap, to mix the ideas */
} District;

extern const District DISTRICTS[DISTRICT_COUNT];

CrossingKind district_draw_kind(const District *district, int lap, Random *random);

#endif
