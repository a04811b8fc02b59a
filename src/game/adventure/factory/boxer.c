/* Chef Boxer. He jabs straight and hooks round the side, then tosses his baking in the air. */
#include "game/adventure/factory/factory.h"

#include "game/adventure/battle.h"

#define MITT .muzzle = {-26, -20}, .alternates = true
#define RAISED_MITT .muzzle = {30, 12}, .alternates = true
#define PUNCH_SECONDS 0.7f

/* His two pictures are a left and a right, in time with the guns in his mitts. */
static void swap_mitts(Enemy *boss, int clock) {
    bool left = by_turns(clock, PUNCH_SECONDS) > 0;
    boss->node->picture = &FACTORY_ART[left ? FACTORY_MIDBOSS_1 : FACTORY_MIDBOSS_2];
}

static void bob_and_weave(Enemy *boss) {
    boss->node->rotation = 7 * oscillate(boss->clock, 2 * PUNCH_SECONDS);
}

static const Phase THE_OLD_ONE_TWO = {
    .name = "The Old One-Two",
    .health = 400,
    .seconds = 14,
    .sway = 44,
    .sway_seconds = 8 * PUNCH_SECONDS,
    .guns = GUNS({0, PUNCH_SECONDS, MITT, .aim = AIM_AT_CAT,
                  .volley = {BULLET_LARGE, {1, 1, 5}, 130, 26, .rows = 2}},
                 {0, PUNCH_SECONDS, 4, 0.07f, MITT, .angle = 72, .step = -3, .scatter = 2,
                  .volley = {BULLET_NEEDLE, {1, 3, 5}, 135, 21, .seconds = 1.3f, .curl = -68}}),
    .act = swap_mitts,
};

static const Phase PANCAKE_DAY = {
    .name = "Pancake Day",
    .health = 400,
    .seconds = 14,
    .sway = 40,
    .sway_seconds = 6,
    .guns = GUNS({0, PUNCH_SECONDS, RAISED_MITT, .angle = 180, .scatter = 14,
                  .volley = {BULLET_RING, {8, 15, 21}, 95, 11, .seconds = 2.1f, .fall = 100}},
                 {0.7f, 1.5f * PUNCH_SECONDS, .muzzle = {0, -30}, .aim = AIM_AT_CAT,
                  .volley = {BULLET_SMALL, {9, 27, 39}, 95, .sides = 3}}),
    .act = swap_mitts,
};

static const EnemyKind BODY = {
    .picture = &FACTORY_ART[FACTORY_MIDBOSS_1],
    .layer = LAYER_BOSS,
    .radius = 31,
    .share = 1,
    .act = bob_and_weave,
};

const BossKind CHEF_BOXER = {
    .name = "Chef Boxer",
    .body = &BODY,
    .phases = PHASES(&THE_OLD_ONE_TWO, &PANCAKE_DAY),
    .gift = GIFT_POWER,
};
