/* Prints Adventure's balance table, as docs/adventure.md has it, and fails if a target is missed.
 *
 *     adventure_balance            the table
 *     adventure_balance --phases   and what each boss phase cost, for tuning */
#include "balance/flight.h"
#include <stdio.h>
#include <string.h>

enum { EXPERT_SEEDS = 10, HUMAN_SEEDS = 50, GRID_COLUMNS = 9, GRID_ROWS = 12 };

typedef struct PhaseTotal {
    const char *name;
    int reached, flawless, lives_lost, bombs_used, ticks;
} PhaseTotal;

typedef struct StageTotal {
    int entered, cleared, lives_lost, bombs_used;
    int wave_ticks, boss_ticks, wave_kills; /* of those cleared */
    PhaseTotal phases[MOST_PHASES];
} StageTotal;

typedef struct Total {
    int flights, cleared;
    double score;
    StageTotal stages[ADVENTURE_STAGES];
} Total;

static void add_stage(StageTotal *total, const StageLog *log) {
    total->entered += log->entered;
    total->lives_lost += log->lives_lost;
    total->bombs_used += log->bombs_used;
    if (log->cleared) {
        total->cleared++;
        total->wave_ticks += log->wave_ticks;
        total->boss_ticks += log->boss_ticks;
        total->wave_kills += log->wave_kills;
    }
    for (int i = 0; i < MOST_PHASES && log->phases[i].name; i++) {
        PhaseTotal *phase = &total->phases[i];
        phase->name = log->phases[i].name;
        phase->reached++;
        phase->flawless += log->phases[i].flawless;
        phase->lives_lost += log->phases[i].lives_lost;
        phase->bombs_used += log->phases[i].bombs_used;
        phase->ticks += log->phases[i].ticks;
    }
}

static Total fly_seeds(Pilot pilot, Difficulty difficulty, int seeds) {
    Total total = {.flights = seeds};
    for (int seed = 1; seed <= seeds; seed++) {
        Flight flight = flight_fly(pilot, difficulty, (uint32_t)seed, NULL);
        total.cleared += flight.cleared;
        total.score += flight.score;
        for (int stage = 0; stage < ADVENTURE_STAGES; stage++) {
            add_stage(&total.stages[stage], &flight.stages[stage]);
        }
    }
    return total;
}

static double mean(int sum, int count) {
    return count ? (double)sum / count : 0;
}

static double lives_lost_in(const Total *total, int stage) {
    return mean(total->stages[stage - 1].lives_lost, total->stages[stage - 1].entered);
}

static int count_flawless_phases(const Total *total) {
    int count = 0;
    for (int i = 0; i < ADVENTURE_STAGES * MOST_PHASES; i++) {
        count += total->stages[i / MOST_PHASES].phases[i % MOST_PHASES].flawless > 0;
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

static void print_phases(const Total *experts, const Total *humans) {
    puts("\nFor each difficulty: the expert's flawless passes; the human-like pilot's lives, bombs "
         "and seconds");
    for (int i = 0; i < ADVENTURE_STAGES * MOST_PHASES; i++) {
        const char *name = experts->stages[i / MOST_PHASES].phases[i % MOST_PHASES].name;
        for (int difficulty = 0; name && difficulty < DIFFICULTY_COUNT; difficulty++) {
            const PhaseTotal *phase =
                &humans[difficulty].stages[i / MOST_PHASES].phases[i % MOST_PHASES];
            printf("%2d; %.2f %.2f %2.0f | ",
                   experts[difficulty].stages[i / MOST_PHASES].phases[i % MOST_PHASES].flawless,
                   mean(phase->lives_lost, phase->reached), mean(phase->bombs_used, phase->reached),
                   mean(phase->ticks, phase->reached * 60));
        }
        if (name) {
            printf("%d %s\n", i / MOST_PHASES + 1, name);
        }
    }
}

static int count_safe_seats(void) {
    int safe = 0;
    for (int stage = 1; stage <= ADVENTURE_STAGES; stage++) {
        for (int i = 0; i < GRID_COLUMNS * GRID_ROWS; i++) {
            int row = i / GRID_COLUMNS;
            Vec2 place = {SCREEN_WIDTH * (float)(i % GRID_COLUMNS) / (GRID_COLUMNS - 1),
                          SCREEN_HEIGHT * (float)row / (GRID_ROWS - 1)};
            safe += !flight_sitter_is_hit(stage, place);
        }
    }
    printf("\nSitting still: %d of %d places and stages are safe.\n", safe,
           ADVENTURE_STAGES * GRID_COLUMNS * GRID_ROWS);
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

int main(int argc, char **argv) {
    bool shows_phases = argc == 2 && strcmp(argv[1], "--phases") == 0;
    if (argc > 1 && !shows_phases) {
        fputs("usage: adventure_balance [--phases]\n", stderr);
        return 2;
    }
    Total experts[DIFFICULTY_COUNT];
    Total humans[DIFFICULTY_COUNT];
    puts("| Pilot | Difficulty | Cleared | Lives lost in stages 1 to 5 | Phases passed untouched | "
         "Mean score |\n|---|---|---|---|---|---|");
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        experts[difficulty] = fly_seeds(PILOT_EXPERT, difficulty, EXPERT_SEEDS);
        print_row("Expert", difficulty, &experts[difficulty]);
    }
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        humans[difficulty] = fly_seeds(PILOT_HUMAN, difficulty, HUMAN_SEEDS);
        print_row("Human-like", difficulty, &humans[difficulty]);
    }
    print_pace(&experts[DIFFICULTY_NORMAL], &humans[DIFFICULTY_NORMAL]);
    if (shows_phases) {
        print_phases(experts, humans);
    }
    return count_misses(experts, humans, count_safe_seats()) > 0;
}
