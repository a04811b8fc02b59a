/* The score, which rewards risk: grazing, chains of quick kills, fish taken high up, and boss
 * phases passed untouched. It gives extra lives at set scores, and stops once the game is decided.
 */
#ifndef GAME_ADVENTURE_SCORE_H
#define GAME_ADVENTURE_SCORE_H

#include "game/adventure/basics.h"

enum { CHAIN_TICKS = 100, MAX_TALLY_LINES = 6 };

typedef struct Chain {
    int kills;
    int ticks; /* left for the next kill */
} Chain;

typedef struct TallyLine {
    const char *name;
    int count, points;
} TallyLine;

/* One stage's deeds. */
typedef struct Tally {
    int kills, grazes, fish, best_chain, flawless_phases;

    /* Filled in by score_close_tally. */
    TallyLine lines[MAX_TALLY_LINES];
    int line_count;
} Tally;

void score_tick(Battle *battle);
void score_add(Battle *battle, int points);

void score_kill(Battle *battle, int points, Vec2 position);
void score_graze(Battle *battle, Vec2 position);
void score_fish(Battle *battle);
void score_flawless_phase(Battle *battle, Vec2 position);

/* Works out the stage's bonuses, and adds them. */
void score_close_tally(Battle *battle);

int chain_multiplier(const Chain *chain);

#endif
