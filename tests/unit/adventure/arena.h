/* An Adventure whose stage sends nothing, for a test to put things in. */
#ifndef TESTS_UNIT_ADVENTURE_ARENA_H
#define TESTS_UNIT_ADVENTURE_ARENA_H

#include "game/adventure/adventure.h"
#include "game/adventure/battle.h"
#include "support/check.h"

typedef struct Arena {
    Profile profile;
    Cues cues;
    Stage stage;
    Run *run;
} Arena;

static inline Battle *arena_open(Arena *arena) {
    static const Wave NEVER[] = {{.at = 3600}};
    *arena = (Arena){.profile = {.settings = DEFAULT_SETTINGS}, .stage = *STAGES[0]};
    arena->stage.waves = NEVER;
    arena->stage.wave_count = 1;
    Launch launch = {MODE_ADVENTURE, 1, DIFFICULTY_NORMAL, 1, .practice = true};
    arena->run = run_create(&ADVENTURE_MODE, &launch, &arena->profile, &arena->cues);
    Battle *battle = battle_of(arena->run);
    battle->stage = &arena->stage;
    battle->journey.title_ticks = 0;
    return battle;
}

static inline void play(Battle *battle, int ticks) {
    for (int i = 0; i < ticks; i++) {
        run_tick(battle->run);
    }
}

static inline void point(Battle *battle, InputKind kind, Vec2 place) {
    run_input(battle->run, &(InputEvent){kind, DEVICE_POINTER, place});
}

static inline void hold(Battle *battle, Button button) {
    run_input(battle->run, &(InputEvent){INPUT_BUTTON_DOWN, DEVICE_KEYBOARD, .buttons = button});
}

static inline void place_cat(Battle *battle, Vec2 place) {
    cat_move_to(&battle->cat, place, true);
    battle->cat.swept_from = battle->cat.position;
}

/* One that hangs still. */
static inline void place_bullet(Battle *battle, Vec2 place) {
    battle->bullets.all[battle->bullets.count++] = (Bullet){place, place, .look = BULLET_ROUND};
}

#endif
