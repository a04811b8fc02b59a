/* The best Daily Flight of each date. It is part of the records, and is merged as they are. */
#ifndef SAVE_FORMATS_DAILY_BESTS_H
#define SAVE_FORMATS_DAILY_BESTS_H

#include "save/formats/day.h"

enum { MAX_DAILY_BESTS = 3660, DAILY_LEGS = 2 };

/* It is a third of a Record's size, because the records are copied whole. */
typedef struct DailyBest {
    Day day;
    uint32_t id; /* as a Record's */
    int score;
    uint8_t speed; /* the slowest that it was played at */
    uint8_t leg;   /* the one that it ended in, or DAILY_LEGS + 1 if it was cleared */
    bool auto_bomb;
    bool has_replay; /* not stored: the replays folder tells */
} DailyBest;

/* In order of date. */
typedef struct DailyBests {
    DailyBest all[MAX_DAILY_BESTS];
    int count;
} DailyBests;

static inline bool daily_best_is_cleared(const DailyBest *best) {
    return best->leg > DAILY_LEGS;
}

/* NULL if that day has none. */
const DailyBest *daily_bests_find(const DailyBests *bests, Day day);

/* False if the day has a score as good, or if the list is full of later days. */
bool daily_bests_would_take(const DailyBests *bests, Day day, int score);

/* Adds it if it would be taken. A full list drops its oldest day. */
void daily_bests_add(DailyBests *bests, const DailyBest *best);

/* How many days in a row have a score, up to `today`, or to the day before while today has none. */
int daily_bests_streak(const DailyBests *bests, Day today);

#endif
