#include "game/adventure/rules/score.h"

#include "engine/memory.h"

enum {
    GRAZE_POINTS = 50,
    FISH_STEP_POINTS = 50, /* a fish is worth one step at the bottom */
    FISH_STEPS = MAX_FISH_POINTS / FISH_STEP_POINTS - 1,
    KILLS_PER_MULTIPLE = 8,
    MAX_MULTIPLIER = 5,
    FLAWLESS_POINTS_PER_STAGE = 4000
};

static const int EXTRA_LIFE_SCORES[] = {120000, 350000, 700000, 1200000};

void score_add(Score *score, int points) {
    if (score->is_final) {
        return;
    }
    int before = score->points;
    score->points = int_clamp(before + points, 0, MAX_SCORE);
    for (int i = 0; i < COUNT_OF(EXTRA_LIFE_SCORES); i++) {
        if (before < EXTRA_LIFE_SCORES[i] && score->points >= EXTRA_LIFE_SCORES[i]) {
            Cat *cat = score->cat;
            cat->lives = int_clamp(cat->lives + 1, 0, MAX_LIVES);
            event_log_note(cat->events, EVENT_EXTRA_LIFE, cat->position, 0);
        }
    }
}

int chain_multiplier(const Chain *chain) {
    return int_clamp(1 + chain->kills / KILLS_PER_MULTIPLE, 1, MAX_MULTIPLIER);
}

void score_tick(Score *score) {
    if (score->chain.ticks > 0 && --score->chain.ticks == 0) {
        score->chain.kills = 0;
    }
}

int score_kill(Score *score, int base_points) {
    Chain *chain = &score->chain;
    chain->kills++;
    chain->ticks = CHAIN_TICKS;
    score->tally.kills++;
    if (chain->kills > score->tally.best_chain) {
        score->tally.best_chain = chain->kills;
    }
    int points = base_points * chain_multiplier(chain);
    score_add(score, points);
    return points;
}

void score_graze(Score *score) {
    score->tally.grazes++;
    score_add(score, GRAZE_POINTS);
}

int score_fish(Score *score, float cat_y) {
    int steps = int_clamp((int)(cat_y / COLLECTION_LINE * FISH_STEPS), 0, FISH_STEPS);
    int points = FISH_STEP_POINTS * (1 + steps);
    score->tally.fish++;
    score_add(score, points);
    return points;
}

int score_flawless_phase(Score *score, int stage_number) {
    int points = FLAWLESS_POINTS_PER_STAGE * stage_number;
    score->tally.flawless_phases++;
    score_add(score, points);
    return points;
}

static void add_line(Score *score, const char *name, int count, int points_each) {
    Tally *tally = &score->tally;
    tally->lines[tally->line_count++] = (TallyLine){name, count, count * points_each};
    score_add(score, count * points_each);
}

void score_close_tally(Score *score, bool counts_spare_lives) {
    const Tally *tally = &score->tally;
    add_line(score, "Knocked out", tally->kills, 20);
    add_line(score, "Best chain", tally->best_chain, 100);
    add_line(score, "Fish", tally->fish, 10);
    add_line(score, "Grazes", tally->grazes, 20);
    add_line(score, "Purrfect phases", tally->flawless_phases, 1000);
    if (counts_spare_lives) {
        add_line(score, "Spare lives", score->cat->lives, 20000);
    }
}
