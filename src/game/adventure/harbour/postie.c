/* Postie Beagle. His parcels are full of fish if they are shot in time, and of bullets if not. */
#include "game/adventure/harbour/harbour.h"

#include "game/adventure/battle.h"
#include "game/adventure/dogs/dogs.h"

#define NOSE_XY 0, -18

static void tick_parcel(Enemy *parcel) {
    static const Volley CONTENTS = {BULLET_ROUND, {8, 12, 20}, 72, .sides = 4};
    parcel->drift = vec2_scale(parcel->drift, 0.988f);
    enemy_burst_after(parcel, 1.7f, &CONTENTS);
}

static const EnemyKind PARCEL = {
    .picture = &HARBOUR_ART[HARBOUR_PARCEL],
    .layer = LAYER_MACHINES,
    .spin = 140,
    .radius = 10,
    .health = 4,
    .points = 100,
    .fish = 2,
    .act = tick_parcel,
};

static void deliver(Enemy *boss, int clock) {
    if (on_beat(clock, 0.2f, 0.9f)) {
        float heading = by_turns(clock, 0.9f) * random_between(&boss->battle->random, 20, 55);
        enemy_throw(boss, &PARCEL, vec2(NOSE_XY), heading_vector(heading, 130));
    }
}

static const Phase SPECIAL_DELIVERY = {
    .name = "Special Delivery",
    .health = 300,
    .seconds = 14,
    .sway = 50,
    .sway_seconds = 6,
    .guns = GUNS({1, 1.8f, .muzzle = {NOSE_XY}, .aim = AIM_AT_CAT,
                  .volley = {BULLET_NEEDLE, {1, 3, 5}, 130, 16, .rows = 2}}),
    .act = deliver,
};

static const Phase AIR_MAIL = {
    .name = "Air Mail",
    .health = 260,
    .seconds = 14,
    .sway = 100,
    .sway_seconds = 5.5f,
    .guns = GUNS({0.2f, 1.1f, 4, 0.12f, .muzzle = {28, -12}, .paired = true, .angle = -14,
                  .volley = {BULLET_NEEDLE, {1, 2, 3}, 125, 34}},
                 {0.9f, 2.2f, .muzzle = {NOSE_XY}, .aim = AIM_AT_CAT,
                  .volley = {BULLET_LARGE, {1, 3, 5}, 110, 24}}),
};

static const EnemyKind BODY = {
    .picture = &HARBOUR_ART[HARBOUR_MIDBOSS_1],
    .animated = true,
    .layer = LAYER_BOSS,
    .radius = 31,
    .share = 1,
};

const BossKind POSTIE_BEAGLE = {
    .name = "Postie Beagle",
    .body = &BODY,
    .phases = PHASES(&SPECIAL_DELIVERY, &AIR_MAIL),
    .gift = GIFT_POWER,
};
