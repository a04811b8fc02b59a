/* The count of each feat, the chain of skilful ones, and the score that they add up to. */
#ifndef GAME_ROOFTOPS_RULES_SCORE_H
#define GAME_ROOFTOPS_RULES_SCORE_H

#include "game/rooftops/rules/events.h"

enum {
    FISH_POINTS = 10,
    LINK_POINTS = 5, /* times the length of the chain, up to MAX_CHAIN_FACTOR */
    MAX_CHAIN_FACTOR = 10,
    CHAIN_LAPSE_TICKS = 180 /* a chain lapses after this much running without a link */
};

typedef struct RoofScore {
    int feats[FEAT_COUNT];
    int bonus; /* all points but the metres */
    int chain, chain_ticks;
} RoofScore;

/* Counts the feat and notes it in `events`. A skilful one is also a link of the chain. */
void roof_score_add(RoofScore *score, Feat feat, Vec2 place, RoofEvents *events);

void roof_score_break_chain(RoofScore *score);

/* Call at the end of each tick. A chain does not run down while the cat is off its feet. */
void roof_score_tick(RoofScore *score, int metres, bool is_running);

#endif
