/* Shiba Scout. He beams up rocks to throw, and then draws circles round a well. */
#include "game/adventure/orbit/orbit.h"

#include "game/adventure/battle.h"

#define NOZZLE_XY 0, -31

static void collect_samples(Enemy *boss, int clock) {
    if (on_beat(clock, 0.2f, 2.6f)) {
        beams_fire(boss, (Beam){.muzzle = {NOZZLE_XY}, .width = 18, .seconds = 0.6f});
    }
    if (on_beat(clock, 1.3f, 2.6f)) {
        for (int side = -1; side <= 1; side += 2) {
            enemy_throw(boss, &MEDIUM_ROCK, vec2(22 * (float)side, -24),
                        heading_vector(-20 * (float)side, MEDIUM_ROCK.speed));
        }
    }
}

static const Phase ROCK_SAMPLES = {
    .name = "Rock Samples",
    .health = 360,
    .seconds = 14,
    .sway = 60,
    .sway_seconds = 7.8f,
    .guns =
        GUNS({0.3f, 1.3f, 4, 0.1f, .muzzle = {NOZZLE_XY}, .alternates = true, .step = 2, .turn = 9,
              .volley = {BULLET_NEEDLE, {7, 13, 18}, 118, .seconds = 1, .curl = 32}}),
    .act = collect_samples,
};

static void open_well_below(Enemy *boss) {
    enemy_spawn(boss->battle, &WELL, vec2(CENTRE_X, 228), 1);
}

static const Phase CROP_CIRCLES = {
    .name = "Crop Circles",
    .health = 380,
    .seconds = 14,
    .sway = 85,
    .sway_seconds = 7,
    .guns = GUNS({0.2f, 0.8f, .muzzle = {NOZZLE_XY}, .scatter = 10,
                  .volley = {BULLET_ROUND, {14, 28, 33}, 112}},
                 {1.4f, 1.6f, .muzzle = {NOZZLE_XY}, .aim = AIM_AT_CAT,
                  .volley = {BULLET_LARGE, {0, 1, 3}, 135, 22}}),
    .begin = open_well_below,
};

static const EnemyKind BODY = {
    .picture = &ORBIT_ART[ORBIT_MIDBOSS_1],
    .animated = true,
    .layer = LAYER_BOSS,
    .radius = 31,
    .share = 1,
};

const BossKind SHIBA_SCOUT = {
    .name = "Shiba Scout",
    .body = &BODY,
    .phases = PHASES(&ROCK_SAMPLES, &CROP_CIRCLES),
    .gift = GIFT_POWER,
};
