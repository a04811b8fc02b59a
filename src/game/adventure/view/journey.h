/* How far a stage's flight has come. It is worked out from the rules' state alone, so a game that
 * is resumed, or a replay that is wound on, is at once in the right place. */
#ifndef GAME_ADVENTURE_VIEW_JOURNEY_H
#define GAME_ADVENTURE_VIEW_JOURNEY_H

#include "game/adventure/rules/campaign.h"

enum { MAX_PACES = 12 };

/* The ground's speed at a time of the wave table. It changes evenly from each pace to the next, and
 * keeps the last. While an enemy stands on the ground, it must be that enemy's speed. */
typedef struct Pace {
    float at, speed;
} Pace;

typedef struct Journey {
    const Pace *paces; /* MAX_PACES, in order: the first is at 0, and any others at 0 are unused */
    float seconds;     /* never stops, so it suits animation */
    float time;        /* the wave table's: it waits for the mid-boss, but not for the boss */
    float speed;
    float distance;   /* points of ground that have passed */
    float midboss_at; /* in the wave table */
    float detour;     /* the part of `distance` that passed while the mid-boss fought */
} Journey;

/* `blend` is how far it is from the tick before last to the last. */
Journey journey_of(const Campaign *campaign, const Pace *paces, float blend);

/* The distance at a time of the wave table. For a time after the mid-boss, it grows for as long as
 * that fight lasts. */
float journey_distance_at(const Journey *journey, float time);

#endif
