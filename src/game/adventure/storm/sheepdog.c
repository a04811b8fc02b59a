/* Sergeant Sheepdog. He drills his bullets with the wind from his fan, and then herds the cat. */
#include "game/adventure/storm/storm.h"

#include "game/adventure/battle.h"
#include "game/adventure/dogs/dogs.h"
#include "game/adventure/storm/wind.h"

#define HUB .muzzle = {0, -17}
#define DRILL_SECONDS 2.6f
#define PEN_SECONDS 2.4f

enum { FLOCK_SIZE = 4 };

static void call_the_step(Enemy *boss, int clock) {
    if (on_beat(clock, 0.3f, DRILL_SECONDS)) {
        wind_summon(boss->battle, &GUST, BOSS_HOME.y, -by_turns(clock, DRILL_SECONDS));
        battle_sound(boss->battle, SOUND_BARK);
    }
}

static const Phase LEFT_RIGHT_LEFT = {
    .name = "Left, Right, Left",
    .health = 400,
    .seconds = 14,
    .sway = 64,
    .sway_seconds = 2 * DRILL_SECONDS,
    .guns = GUNS({0.1f, DRILL_SECONDS / 2, 5, 0.12f, HUB, .alternates = true, .angle = 5,
                  .volley = {BULLET_ROUND, {5, 7, 11}, 115, 19}},
                 {1, DRILL_SECONDS / 2, HUB, .aim = AIM_AT_CAT,
                  .volley = {BULLET_LARGE, {0, 1, 3}, 140, 18}}),
    .act = call_the_step,
};

static void loose_the_flock(const Enemy *boss, float side) {
    for (int i = 0; i < FLOCK_SIZE; i++) {
        enemy_throw(boss, &CHIHUAHUA, vec2(30 * side, 0), vec2(60 * side, -90 - 18 * (float)i));
    }
}

/* His guns fence the cat in. Then by turns he runs a flock through the pen, or blows it aside. */
static void herd(Enemy *boss, int clock) {
    float side = by_turns(clock, 2 * PEN_SECONDS);
    if (on_beat(clock, 1.2f, 2 * PEN_SECONDS)) {
        loose_the_flock(boss, side);
    }
    if (on_beat(clock, PEN_SECONDS, 2 * PEN_SECONDS)) {
        wind_summon(boss->battle, &GUST, BOSS_HOME.y, side);
    }
}

static const Phase ROUND_UP = {
    .name = "Round-Up",
    .health = 380,
    .seconds = 14,
    .sway = 70,
    .sway_seconds = 7,
    .guns = GUNS({0.1f, PEN_SECONDS, 6, 0.16f, HUB, .paired = true, .aim = AIM_LOCKED, .angle = 72,
                  .step = -1,
                  .volley = {BULLET_RING, {1, 2, 3}, 135, 17, .seconds = 1.2f, .curl = -54}},
                 {0.9f, PEN_SECONDS, HUB, .aim = AIM_AT_CAT,
                  .volley = {BULLET_SMALL, {3, 5, 7}, 140, 11, .rows = 2}}),
    .act = herd,
};

static const EnemyKind BODY = {
    .picture = &STORM_ART[STORM_MIDBOSS_1],
    .animated = true,
    .layer = LAYER_BOSS,
    .radius = 31,
    .share = 1,
};

const BossKind SERGEANT_SHEEPDOG = {
    .name = "Sergeant Sheepdog",
    .body = &BODY,
    .phases = PHASES(&LEFT_RIGHT_LEFT, &ROUND_UP),
    .gift = GIFT_BOMB,
};
