/* Prints Adventure's balance table, as docs/adventure.md has it, and fails if a target is missed.
 */
#include "balance/totals.h"
#include <stdio.h>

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

static void print_row(const char *pilot, Difficulty difficulty, const Total *total) {
    printf("| %s | %s | %d of %d |", pilot, DIFFICULTY_WORDS[difficulty], total->cleared,
           total->flights);
    for (int stage = 1; stage <= ADVENTURE_STAGES; stage++) {
        printf(total->stages[stage - 1].entered ? " %.2f" : " -", lives_lost_in(total, stage));
    }
    printf(" | %d of %d | %.0f |\n", count_flawless_phases(total), count_all_phases(),
           total->score / total->flights);
    fflush(stdout);
}

static void print_pace(const Total *expert, const Total *human) {
    puts("\n| Stage | Waves and mid-boss, s | Boss, s | Kills a minute |\n|---|---|---|---|");
    for (int i = 0; i < ADVENTURE_STAGES; i++) {
        const StageTotal *a = &expert->stages[i];
        const StageTotal *b = &human->stages[i];
        printf("| %s | %.0f, %.0f | %.0f, %.0f | %.0f, %.0f |\n", STAGES[i]->name,
               mean(a->wave_ticks, a->cleared * 60), mean(b->wave_ticks, b->cleared * 60),
               mean(a->boss_ticks, a->cleared * 60), mean(b->boss_ticks, b->cleared * 60),
               mean(a->wave_kills * 3600, a->wave_ticks),
               mean(b->wave_kills * 3600, b->wave_ticks));
    }
}

static int count_safe_seats(void) {
    int safe = 0;
    for (int stage = 1; stage <= ADVENTURE_STAGES; stage++) {
        safe += totals_count_safe_seats(stage);
    }
    printf("\nSitting still: %d of %d places and stages are safe.\n", safe,
           ADVENTURE_STAGES * SEATS);
    return safe;
}

static int missed(bool met, const char *target) {
    if (!met) {
        printf("Missed: %s.\n", target);
    }
    return !met;
}

static int count_misses(const Total *experts, const Total *humans, int safe_seats) {
    int misses = missed(safe_seats == 0, "no place is safe to sit in");
    misses += missed(experts[DIFFICULTY_NORMAL].cleared >= 9, "the expert clears Normal 9 in 10");
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        misses += missed(count_flawless_phases(&experts[difficulty]) == count_all_phases(),
                         "the expert passes every phase untouched on some seed");
    }
    const Total *normal = &humans[DIFFICULTY_NORMAL];
    double share = mean(normal->cleared, HUMAN_SEEDS);
    misses +=
        missed(mean(humans[DIFFICULTY_EASY].cleared, HUMAN_SEEDS) >= 0.8, "Easy, 80% or more");
    misses += missed(share >= 0.25 && share <= 0.6, "Normal, 25 to 60%");
    misses +=
        missed(mean(humans[DIFFICULTY_HARD].cleared, HUMAN_SEEDS) <= 0.15, "Hard, 15% or less");
    return misses + missed(lives_lost_in(normal, 4) + lives_lost_in(normal, 5) >
                               lives_lost_in(normal, 1) + lives_lost_in(normal, 2),
                           "late stages cost more lives than early ones");
}

int main(void) {
    Total experts[DIFFICULTY_COUNT];
    Total humans[DIFFICULTY_COUNT];
    puts("| Pilot | Difficulty | Cleared | Lives lost in stages 1 to 5 | Phases passed untouched | "
         "Mean score |\n|---|---|---|---|---|---|");
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        experts[difficulty] = totals_fly(PILOT_EXPERT, difficulty, WHOLE_GAME);
        print_row("Expert", difficulty, &experts[difficulty]);
    }
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        humans[difficulty] = totals_fly(PILOT_HUMAN, difficulty, WHOLE_GAME);
        print_row("Human-like", difficulty, &humans[difficulty]);
    }
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        Total total = totals_fly(PILOT_ALL_SEEING_HUMAN, difficulty, WHOLE_GAME);
        print_row("Human-like, tracking every bullet", difficulty, &total);
    }
    print_pace(&experts[DIFFICULTY_NORMAL], &humans[DIFFICULTY_NORMAL]);
    return count_misses(experts, humans, count_safe_seats()) > 0;
}
