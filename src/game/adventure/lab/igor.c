/* Igor, who cannot be trusted with glassware. A vat that bursts while it is near him hurts him. */
#include "game/adventure/lab/lab.h"

#include "game/adventure/battle.h"
#include "game/adventure/dogs/dogs.h"

#define PAW .muzzle = {27, -8}

static void juggle(Enemy *boss, int clock) {
    if (on_beat(clock, 0.8f, 1.6f)) {
        flask_throw(boss, vec2(27, -8), 32 * by_turns(clock, 1.6f));
    }
}

static const Volley SPILL = {BULLET_ROUND, {3, 8, 8}, 115, 12};

static const Phase BUTTERFINGERS = {
    .name = "Butterfingers",
    .health = 380,
    .seconds = 15,
    .sway = 60,
    .sway_seconds = 6,
    .guns = GUNS(
        {0.1f, 0.7f, 3, 0.13f, PAW, .alternates = true, .angle = -150, .step = 32, .scatter = 6,
         .volley = {BULLET_LARGE, {1, 1, 1}, 75, .seconds = 1.1f, .fall = 210, .burst = &SPILL}}),
    .act = juggle,
};

static void roll_out_vats(Enemy *boss, int clock) {
    if (on_beat(clock, 0.1f, 3.2f)) {
        for (int i = -2; i <= 2; i++) {
            Vec2 out = heading_vector(48 * (float)i, 1);
            enemy_throw(boss, &VAT, vec2_scale(out, 44), vec2_advance(vec2(0, -8), out, 10));
        }
    }
}

static const Phase SHAKE_WELL = {
    .name = "Shake Well",
    .health = 460,
    .seconds = 15,
    .sway = 36,
    .sway_seconds = 5,
    .guns = GUNS({0.2f, 1.9f, 15, 0.09f, .muzzle = {0, -30}, .swing = 17, .swing_seconds = 1.3f,
                  .volley = {BULLET_ROUND, {2, 5, 5}, 130, 30}},
                 {1, 1.5f, PAW, .aim = AIM_AT_CAT,
                  .volley = {BULLET_NEEDLE, {0, 3, 3}, 140, 14, .rows = 3}}),
    .act = roll_out_vats,
};

static const EnemyKind BODY = {
    .picture = &LAB_ART[LAB_MIDBOSS_1],
    .animated = true,
    .layer = LAYER_BOSS,
    .radius = 29,
    .share = 1,
};

const BossKind IGOR = {
    .name = "Igor",
    .body = &BODY,
    .phases = PHASES(&BUTTERFINGERS, &SHAKE_WELL),
    .gift = GIFT_BOMB,
};
