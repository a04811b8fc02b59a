/* A crossing is what lies between one roof and the next. Each is cut to the arc that the cat
 * really flies at that speed, to leave a chosen number of ticks in which a press clears it. That
 * window narrows with distance, and is the whole of the mode's difficulty. */
#ifndef GAME_ROOFTOPS_RULES_CROSSING_H
#define GAME_ROOFTOPS_RULES_CROSSING_H

#include "game/rooftops/rules/jump_arc.h"
#include <meowstar/random.h>

#define LOWEST_ROOF 112.0f
#define HIGHEST_ROOF 272.0f

/* Every street opens with this many gaps and then a glide, to teach them in that order. */
enum { FIRST_GLIDE = 3 };

typedef enum CrossingKind {
    CROSSING_GAP,
    CROSSING_WALL,  /* a taller house, with no gap */
    CROSSING_LEDGE, /* so low a wall that it only bumps */
    CROSSING_GLIDE  /* a gap too wide for a jump alone */
} CrossingKind;

typedef struct Crossing {
    CrossingKind kind;
    float gap, rise;        /* whole points */
    float earliest, latest; /* where the cat's centre may take off, from the edge of its roof */
    float furthest_landing; /* of its centre, from the edge of the next roof */
} Crossing;

/* Where a crossing is wanted. */
typedef struct Site {
    int number;      /* of the crossing, from 0 */
    double distance; /* points from the start */
    float roof;
    CrossingKind previous;
} Site;

/* Chooses a crossing for the site, and fills in `arc` with the jump that clears it. */
Crossing crossing_choose(Random *random, Site site, Arc *arc);

/* From 0 at the start to 1 where the street is as hard as it gets. */
float crossing_difficulty(double distance);

static inline float crossing_best_take_off(const Crossing *crossing) {
    return (crossing->earliest + crossing->latest) / 2;
}

#endif
