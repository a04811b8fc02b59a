/* Prints how hard pressed two human-like pilots are, beside one. A close call is a life lost or a
 * bomb used, as these pilots bomb only when they see no way out. */
#include "balance/flight.h"

#include "engine/memory.h"
#include <stdio.h>

enum { SEEDS = 8 };

static const struct {
    Difficulty difficulty;
    Pilot pilot;
} ROWS[] = {
    {DIFFICULTY_NORMAL, {.tracked = 6}},
    {DIFFICULTY_NORMAL, {.tracked = 6, .cat = CAT_PEPPER}},
    {DIFFICULTY_NORMAL, {.tracked = 6, .has_partner = true, .partner_tracked = 6}},
    {DIFFICULTY_NORMAL, {.tracked = 8, .has_partner = true, .partner_tracked = 3}},
    {DIFFICULTY_HARD, {.tracked = 8}},
    {DIFFICULTY_HARD, {.tracked = 8, .has_partner = true, .partner_tracked = 8}},
};

static void report(Difficulty difficulty, Pilot pilot) {
    int cleared = 0;
    double ticks = 0;
    double adrift = 0;
    double lives = 0;
    double bombs = 0;
    double boss_ticks = 0;
    double bosses = 0;
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        Flight flight = flight_fly(pilot, difficulty, seed, WHOLE_GAME, NULL);
        cleared += flight.cleared;
        ticks += flight.ticks;
        adrift += flight.adrift_ticks;
        for (const StageLog *log = flight.stages; log < flight.stages + ADVENTURE_STAGES; log++) {
            lives += log->lives_lost;
            bombs += log->bombs_used;
            boss_ticks += log->cleared ? log->boss_ticks : 0;
            bosses += log->cleared;
        }
    }
    double cat_minutes = (1 + pilot.has_partner) * ticks / (60 * TICKS_PER_SECOND);
    printf("| %s | %s | %d | %d | %d of %d | %.2f | %.2f | %.0f s | %.0f%% |\n",
           DIFFICULTY_WORDS[difficulty], CAT_WORDS[pilot.cat], pilot.tracked, pilot.partner_tracked,
           cleared, SEEDS, lives / cat_minutes, (lives + bombs) / cat_minutes,
           boss_ticks / fmax(bosses, 1) / TICKS_PER_SECOND, 100 * adrift / ticks);
    fflush(stdout);
}

int main(void) {
    puts("| Difficulty | Cat | Tracks | Partner tracks | Cleared | Lives a minute, each | "
         "Close calls a minute, each | A boss lasts | Time adrift |");
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        report(ROWS[i].difficulty, ROWS[i].pilot);
    }
    return 0;
}
