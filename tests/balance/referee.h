/* Watches a game from outside, after each tick, and counts what breaks the rules of fairness. It
 * works from what appears on the screen, and takes its numbers from nowhere in the game. */
#ifndef TESTS_BALANCE_REFEREE_H
#define TESTS_BALANCE_REFEREE_H

#include "game/adventure/state.h"

/* What it remembers of the enemy in one slot. */
typedef struct Watched {
    const EnemyKind *kind;
    int clock, warned_ticks;
    float health;
    bool on_screen, seen;
} Watched;

typedef struct Referee {
    /* What was judged. */
    int bullets, beams, low_entries, attacks, flashes;
    /* What was wrong. */
    int unsealed_bullets, unwarned_beams, unwarned_entries, sudden_attacks, hurt_off_screen;
    int most_flashes_in_a_second;
    int longest_idle_ticks;
    float idlest_at; /* by the clock of that stage's waves */
    int idlest_stage;

    Watched enemies[MAX_ENEMIES];
    int beam_seen_ticks[MAX_ENEMIES]; /* by the slot of its source */
    int flash_ticks[8];
    float flash;
    int idle_ticks, wound_up_ticks;
} Referee;

void referee_watch(Referee *referee, const Run *run);

/* Prints each broken rule after the name of the game. */
bool referee_passes(const Referee *referee, const char *game);

#endif
