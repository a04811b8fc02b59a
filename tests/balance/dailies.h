/* Daily Flights, flown by a pilot under the referee. */
#ifndef TESTS_BALANCE_DAILIES_H
#define TESTS_BALANCE_DAILIES_H

#include "balance/flight.h"

typedef struct DailyFlight {
    bool cleared, fair;
    int seconds, lives_lost;
    int kills_a_minute; /* until the boss */
} DailyFlight;

typedef struct DailyTotals {
    int flights, cleared, unfair, seconds, lives_lost;
    int shortest, longest, fewest_kills, most_kills; /* of those cleared */
} DailyTotals;

/* It prints whatever the referee finds wrong. */
DailyFlight daily_fly(Pilot pilot, Day day);

void daily_totals_add(DailyTotals *totals, const DailyFlight *flight);

#endif
