#include "balance/dailies.h"

DailyFlight daily_fly(Pilot pilot, Day day) {
    Referee referee = {0};
    Flight flight = flight_fly_daily(pilot, day, &referee);
    DailyFlight result = {.cleared = flight.cleared,
                          .fair = referee_passes(&referee, day_text(day).text)};
    int wave_ticks = 0;
    int boss_ticks = 0;
    int kills = 0;
    for (const StageLog *leg = flight.stages; leg != flight.stages + DAILY_LEGS; leg++) {
        wave_ticks += leg->wave_ticks;
        boss_ticks += leg->boss_ticks;
        kills += leg->wave_kills;
        result.lives_lost += leg->lives_lost;
    }
    /* The first leg's tally is the only time that no leg counts. */
    result.seconds = (wave_ticks + boss_ticks + TALLY_TICKS) / TICKS_PER_SECOND;
    result.kills_a_minute = kills * 60 * TICKS_PER_SECOND / (wave_ticks - BRIEFING_TICKS);
    return result;
}

static void widen(int *least, int *most, int value) {
    *least = *least == 0 || value < *least ? value : *least;
    *most = value > *most ? value : *most;
}

void daily_totals_add(DailyTotals *totals, const DailyFlight *flight) {
    totals->flights++;
    totals->cleared += flight->cleared;
    totals->unfair += !flight->fair;
    totals->seconds += flight->seconds;
    totals->lives_lost += flight->lives_lost;
    if (flight->cleared) {
        widen(&totals->shortest, &totals->longest, flight->seconds);
        widen(&totals->fewest_kills, &totals->most_kills, flight->kills_a_minute);
    }
}
