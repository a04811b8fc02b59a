#include "save/formats/daily_bests.h"

#include <string.h>

/* The index of that day, or of the first one after it. */
static int place_of(const DailyBests *bests, Day day) {
    int low = 0;
    for (int high = bests->count; low < high;) {
        int middle = (low + high) / 2;
        if (bests->all[middle].day < day) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const DailyBest *daily_bests_find(const DailyBests *bests, Day day) {
    int place = place_of(bests, day);
    return place < bests->count && bests->all[place].day == day ? &bests->all[place] : NULL;
}

bool daily_bests_would_take(const DailyBests *bests, Day day, int score) {
    const DailyBest *old = daily_bests_find(bests, day);
    return old ? score > old->score : bests->count < MAX_DAILY_BESTS || day > bests->all[0].day;
}

void daily_bests_add(DailyBests *bests, const DailyBest *best) {
    if (!daily_bests_would_take(bests, best->day, best->score)) {
        return;
    }
    DailyBest *all = bests->all;
    int place = place_of(bests, best->day);
    if (daily_bests_find(bests, best->day)) {
        /* It takes the old one's place. */
    } else if (bests->count == MAX_DAILY_BESTS) {
        place--;
        memmove(all, all + 1, (size_t)place * sizeof *all);
    } else {
        memmove(all + place + 1, all + place, (size_t)(bests->count - place) * sizeof *all);
        bests->count++;
    }
    all[place] = *best;
}

int daily_bests_streak(const DailyBests *bests, Day today) {
    Day last = daily_bests_find(bests, today) ? today : today - 1;
    int days = 0;
    while (daily_bests_find(bests, last - days)) {
        days++;
    }
    return days;
}
