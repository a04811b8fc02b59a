/* The endless street, built from a seed a little ahead of the cat. Only the few blocks near the
 * screen exist. A block is one roof to the rules, and is drawn as a terrace of houses.
 *
 * Each time a block is dropped, everything is measured afresh from the next one, so the numbers
 * stay small and an hour's run is as exact as its first minute. */
#ifndef GAME_ROOFTOPS_RULES_COURSE_H
#define GAME_ROOFTOPS_RULES_COURSE_H

#include "game/rooftops/rules/crossing.h"

/* A roof is a whole number of bays wide, with a window to each. */
#define BAY_WIDTH 32.0f
#define POINTS_PER_METRE 20

enum { COURSE_BLOCKS = 8, MAX_FISH = 5 };

typedef struct Fish {
    Vec2 position; /* x is from the right edge of its block */
    bool eaten;
} Fish;

typedef struct Block {
    int number;        /* from 0 at the start */
    uint64_t art_seed; /* the seed of its colours, windows and chimneys */
    Crossing crossing; /* what follows its right edge */
    Fish fish[MAX_FISH];
    int fish_count;
} Block;

typedef struct Course {
    House houses[COURSE_BLOCKS]; /* left to right */
    Block blocks[COURSE_BLOCKS]; /* blocks[i] belongs to houses[i] */
    int64_t origin;              /* how far x = 0 has moved since the start, in points */
    Random random;
} Course;

void course_init(Course *course, uint32_t seed);

/* Reuses a block that is well behind the cat, if there is one. Returns how far that moved the
 * houses' edges to the left, which it has added to the cat's scroll. */
float course_advance(Course *course, RoofCat *cat);

/* Marks as eaten a fish that the cat touches, and gives its place on the screen. */
bool course_take_fish(Course *course, const RoofCat *cat, Vec2 *place);

/* The index of the block that the cat is running on, or -1. */
int course_block_underfoot(const Course *course, const RoofCat *cat);

/* Points run since the start. */
double course_distance(const Course *course, const RoofCat *cat);

static inline float house_right(const House *house) {
    return house->left + house->width;
}

/* A fish's hit circle, in the same coordinates as the houses. */
Circle course_fish_area(const Course *course, int block, int fish);

#endif
