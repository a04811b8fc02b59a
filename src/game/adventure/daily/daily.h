/* The Daily Flight: two legs through two stages' places, made from the date alone. The first ends
 * with its stage's mid-boss, and the second with its boss.
 *
 * Every date's flight depends on this folder and on the stages' waves, so a change to either is a
 * change to the rules of MODE_DAILY. */
#ifndef GAME_ADVENTURE_DAILY_DAILY_H
#define GAME_ADVENTURE_DAILY_DAILY_H

#include "game/adventure/daily/remix.h"
#include "game/adventure/rules/campaign.h"
#include "game/adventure/twists/twists.h"
#include "save/formats/modes.h"
#include "save/formats/start.h"

/* What the calendar can tell of a flight. */
typedef struct DailyPlan {
    int stages[DAILY_LEGS]; /* from 1 */
    TwistId twist;
    CatId cat;
    Weapon weapon;
    uint32_t seed;
} DailyPlan;

typedef struct DailyRoute {
    Remix legs[DAILY_LEGS];
    const Stage *stages[DAILY_LEGS];
} DailyRoute;

DailyPlan daily_plan(Day day);

/* Fills in `route`, which the result points into. */
CampaignStart daily_start(const Start *start, DailyRoute *route);

#endif
