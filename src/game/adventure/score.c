#include "game/adventure/battle.h"

#include "engine/memory.h"
#include "game/ui/art.h"

enum {
    GRAZE_POINTS = 50,
    FISH_POINTS = 50, /* at the bottom; it rises in steps of as much */
    FISH_STEPS = 5,
    KILLS_TO_A_MULTIPLE = 8,
    MAX_MULTIPLIER = 5,
    FLAWLESS_POINTS = 4000, /* times the stage */
    LEAST_NOTED_POINTS = 1000
};

static const int EXTRA_LIFE_SCORES[] = {120000, 350000, 700000, 1200000};

void score_add(Battle *battle, int points) {
    RunStatus *status = &battle->run->status;
    if (status->over || status->cleared) {
        return;
    }
    int before = status->score;
    status->score = int_clamp(before + points, 0, MAX_SCORE);
    for (int i = 0; i < COUNT_OF(EXTRA_LIFE_SCORES); i++) {
        if (before < EXTRA_LIFE_SCORES[i] && status->score >= EXTRA_LIFE_SCORES[i]) {
            battle->cat.lives = int_clamp(battle->cat.lives + 1, 0, MAX_LIVES);
            battle_sound(battle, SOUND_EXTRA_LIFE);
            effects_note(battle, battle->cat.position, COLOR_GOLD, "Extra life!");
        }
    }
}

int chain_multiplier(const Chain *chain) {
    return int_clamp(1 + chain->kills / KILLS_TO_A_MULTIPLE, 1, MAX_MULTIPLIER);
}

void score_tick(Battle *battle) {
    if (battle->chain.ticks > 0 && --battle->chain.ticks == 0) {
        battle->chain.kills = 0;
    }
}

void score_kill(Battle *battle, int points, Vec2 position) {
    Chain *chain = &battle->chain;
    chain->kills++;
    chain->ticks = CHAIN_TICKS;
    battle->tally.kills++;
    if (chain->kills > battle->tally.best_chain) {
        battle->tally.best_chain = chain->kills;
    }
    points *= chain_multiplier(chain);
    score_add(battle, points);
    if (points >= LEAST_NOTED_POINTS) {
        effects_note_points(battle, position, COLOR_WHITE, points);
    }
}

void score_graze(Battle *battle, Vec2 position) {
    battle->tally.grazes++;
    score_add(battle, GRAZE_POINTS);
    battle_patter(battle, SOUND_GRAZE);
    effects_graze(battle, vec2_lerp(position, battle->cat.position, 0.5f));
}

void score_fish(Battle *battle) {
    Vec2 cat = battle->cat.position;
    int steps = int_clamp((int)(cat.y / HARVEST_HEIGHT * FISH_STEPS), 0, FISH_STEPS);
    int points = FISH_POINTS * (1 + steps);
    battle->tally.fish++;
    score_add(battle, points);
    battle_patter(battle, SOUND_FISH);
    if (steps == FISH_STEPS) {
        effects_note_points(battle, cat, COLOR_GOLD, points);
    }
}

void score_flawless_phase(Battle *battle, Vec2 position) {
    int points = FLAWLESS_POINTS * battle->run->status.stage;
    battle->tally.flawless_phases++;
    score_add(battle, points);
    effects_note(battle, vec2(position.x, position.y - 60), COLOR_GOLD, "Purrfect!");
    effects_note_points(battle, vec2(position.x, position.y - 76), COLOR_GOLD, points);
}

static void add_line(Battle *battle, const char *name, int count, int points_each) {
    Tally *tally = &battle->tally;
    tally->lines[tally->line_count++] = (TallyLine){name, count, count * points_each};
    score_add(battle, count * points_each);
}

void score_close_tally(Battle *battle) {
    const Tally *tally = &battle->tally;
    add_line(battle, "Knocked out", tally->kills, 20);
    add_line(battle, "Best chain", tally->best_chain, 100);
    add_line(battle, "Fish", tally->fish, 10);
    add_line(battle, "Grazes", tally->grazes, 20);
    add_line(battle, "Purrfect phases", tally->flawless_phases, 1000);
    if (battle->run->status.stage == ADVENTURE_STAGES) {
        add_line(battle, "Spare lives", battle->cat.lives, 20000);
    }
}
