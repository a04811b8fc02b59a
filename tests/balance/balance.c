/* Prints Adventure's balance tables as docs/adventure.md has them, and fails if a result has left
 * its band. This is a check against regressions, not a measure of people. */
#include "balance/totals.h"
#include "engine/memory.h"
#include "game/adventure/stages/stages.h"
#include "game/ui/text_format.h"
#include <stdio.h>
#include <stdlib.h>

/* What the human-like pilot cleared, of HUMAN_SEEDS games, when the balance was last accepted. */
typedef struct Baseline {
    int tracked;
    int cleared[DIFFICULTY_COUNT];
} Baseline;

static const Baseline BASELINES[] = {
    {.tracked = 4, .cleared = {50, 0, 0}},
    {.tracked = 6, .cleared = {50, 28, 1}},
    {.tracked = 8, .cleared = {50, 49, 19}},
    {.tracked = 12, .cleared = {50, 50, 28}},
};

/* Any change to the rules deals other games. At even odds, chance alone then moves a count of 50 by
 * about 5, so a band reaches twice that far from its baseline. */
enum { HUMAN_TOLERANCE = 10, EXPERT_TOLERANCE = 1 };

enum { TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND };

static double lives_lost_in(const Total *total, int stage) {
    return mean(total->stages[stage - 1].lives_lost, total->stages[stage - 1].entered);
}

static int count_flawless_phases(const Total *total) {
    int count = 0;
    for (int i = 0; i < ADVENTURE_STAGES * MAX_PHASES; i++) {
        count += total->stages[i / MAX_PHASES].phases[i % MAX_PHASES].flawless > 0;
    }
    return count;
}

static int count_all_phases(void) {
    int count = 0;
    for (int stage = 0; stage < ADVENTURE_STAGES; stage++) {
        for (int i = 0; i < STAGES[stage]->wave_count; i++) {
            const BossKind *boss = STAGES[stage]->waves[i].boss;
            for (int phase = 0; boss && boss->phases[phase]; phase++) {
                count++;
            }
        }
    }
    return count;
}

/* Returns the number of regressions: 1, with a message, unless `holds`. */
static int expect(bool holds, const char *pilot, Difficulty difficulty, const char *expectation) {
    if (!holds) {
        fprintf(stderr, "Regression: %s, on %s, should %s.\n", pilot, DIFFICULTY_TITLES[difficulty],
                expectation);
    }
    return !holds;
}

/* This and the other reports print their part of the page, and return the number of regressions. */
static int report_row(const char *pilot, Difficulty difficulty, const Total *total, int baseline,
                      int tolerance) {
    int least = baseline > tolerance ? baseline - tolerance : 0;
    int most = baseline + tolerance < total->flights ? baseline + tolerance : total->flights;
    printf("| %s | %s | %d of %d | %d to %d |", pilot, DIFFICULTY_TITLES[difficulty],
           total->cleared, total->flights, least, most);
    for (int stage = 1; stage <= ADVENTURE_STAGES; stage++) {
        if (total->stages[stage - 1].entered) {
            printf(" %.2f", lives_lost_in(total, stage));
        } else {
            fputs(" -", stdout);
        }
        fputs(stage < ADVENTURE_STAGES ? "," : " |\n", stdout);
    }
    fflush(stdout);
    return expect(abs(total->cleared - baseline) <= tolerance, pilot, difficulty,
                  "clear a number of games within its band");
}

static int report_expert(Difficulty difficulty, const Total *total) {
    return report_row("Expert", difficulty, total, EXPERT_SEEDS, EXPERT_TOLERANCE) +
           expect(count_flawless_phases(total) == count_all_phases(), "Expert", difficulty,
                  "pass each phase with no hit and no bomb on some seed");
}

static int report_human(const Baseline *baseline, Difficulty difficulty) {
    char name[32];
    snprintf(name, sizeof name, "Human-like, tracking %d", baseline->tracked);
    Total total = totals_fly((Pilot){.tracked = baseline->tracked}, difficulty, WHOLE_GAME);
    int regressions =
        report_row(name, difficulty, &total, baseline->cleared[difficulty], HUMAN_TOLERANCE);
    if (baseline->tracked == PILOT_HUMAN.tracked && difficulty == DIFFICULTY_NORMAL) {
        regressions += expect(lives_lost_in(&total, 4) + lives_lost_in(&total, 5) >
                                  lives_lost_in(&total, 1) + lives_lost_in(&total, 2),
                              name, difficulty, "lose more lives in late stages than early ones");
    }
    return regressions;
}

static void print_flawless_phases(const Total *experts) {
    printf(
        "\nOf the %d boss and mid-boss phases, the expert passes %d on Easy, %d on Normal and %d "
        "on Hard with no hit and no bomb on\nsome seed.",
        count_all_phases(), count_flawless_phases(&experts[DIFFICULTY_EASY]),
        count_flawless_phases(&experts[DIFFICULTY_NORMAL]),
        count_flawless_phases(&experts[DIFFICULTY_HARD]));
}

static int report_safe_seats(void) {
    int safe = 0;
    for (int stage = 1; stage <= ADVENTURE_STAGES; stage++) {
        safe += totals_count_safe_seats(stage);
    }
    printf(" A cat that sits still through a stage on Normal loses a life in %d of %d tries: %d "
           "places in each stage.\n",
           ADVENTURE_STAGES * SEATS - safe, ADVENTURE_STAGES * SEATS, SEATS);
    return expect(safe == 0, "A cat that sits still", DIFFICULTY_NORMAL, "always lose a life");
}

static void print_pace(const Total *expert) {
    puts("\n| Stage, by the expert on Normal | Waves and mid-boss | Boss | Kills a minute |\n"
         "|---|---|---|---|");
    for (int i = 0; i < ADVENTURE_STAGES; i++) {
        const StageTotal *stage = &expert->stages[i];
        printf("| %s | %.0f s | %.0f s | %.0f |\n", STAGES[i]->name,
               mean(stage->wave_ticks, stage->cleared * TICKS_PER_SECOND),
               mean(stage->boss_ticks, stage->cleared * TICKS_PER_SECOND),
               mean(stage->wave_kills * TICKS_PER_MINUTE, stage->wave_ticks));
    }
}

int main(void) {
    puts("| Pilot | Difficulty | Cleared | Band | Mean lives lost in stages 1 to 5, by those who "
         "got there |\n|---|---|---|---|---|");
    int regressions = 0;
    Total experts[DIFFICULTY_COUNT];
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        experts[difficulty] = totals_fly(PILOT_EXPERT, difficulty, WHOLE_GAME);
        regressions += report_expert(difficulty, &experts[difficulty]);
    }
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        for (int i = 0; i < COUNT_OF(BASELINES); i++) {
            regressions += report_human(&BASELINES[i], difficulty);
        }
    }
    print_flawless_phases(experts);
    regressions += report_safe_seats();
    print_pace(&experts[DIFFICULTY_NORMAL]);
    return regressions > 0;
}
