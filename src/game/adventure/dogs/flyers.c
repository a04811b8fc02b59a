/* Dogs whose danger is mostly in where they fly. */
#include "game/adventure/dogs/dogs.h"

#include "game/adventure/battle.h"
#include <meowstar/action.h>

#define VEER_ACCELERATION 110.0f
#define FASTEST_VEER 60.0f
#define RAM_SPEED 400.0f
#define RAM_WARNING_SECONDS 0.75f

enum { RAM_AIM_TICKS = 46, PUFF_COUNT = 6 };

const Gun PUG_FORK[] = {
    {0.6f, 2.2f, .aim = AIM_AT_CAT, .volley = {BULLET_ROUND, {1, 3, 3}, 130, 20}}, {0}};
const Gun PUG_DARTS[] = {
    {0.6f, 2, .aim = AIM_AT_CAT, .volley = {BULLET_NEEDLE, {1, 1, 1}, 150, .rows = 3}}, {0}};
const Gun PUG_RING[] = {{0.9f, 3, .aim = AIM_AT_CAT, .volley = {BULLET_SMALL, {5, 8, 10}, 100}},
                        {0}};

const EnemyKind PUG = {
    .picture = &ADVENTURE_ART[ART_PUG_1],
    .animated = true,
    .radius = 13,
    .health = 2.5f,
    .speed = 135,
    .points = 100,
    .fish = 1,
    .popcorn = true,
    .guns = GUNS({0.6f, 2.2f, .aim = AIM_AT_CAT, .volley = {BULLET_ROUND, {1, 1, 1}, 130}}),
};

/* It stops veering once it is close, so that a sidestep always works. */
static void veer(Enemy *enemy) {
    Vec2 to_cat = vec2_subtract(enemy->battle->cat.position, enemy->node->position);
    if (to_cat.y < -90) {
        float push = copysignf(VEER_ACCELERATION * TICK_SECONDS, to_cat.x);
        enemy->drift.x = float_clamp(enemy->drift.x + push, -FASTEST_VEER, FASTEST_VEER);
    }
    enemy->node->rotation = -0.2f * enemy->drift.x;
}

const EnemyKind CHIHUAHUA = {
    .picture = &ADVENTURE_ART[ART_CHIHUAHUA_1],
    .animated = true,
    .radius = 11,
    .health = 0.8f,
    .speed = 175,
    .points = 60,
    .popcorn = true,
    .act = veer,
};

static void ram(Enemy *enemy) {
    Node *node = enemy->node;
    if (enemy->age < RAM_AIM_TICKS) {
        enemy->facing = heading_between(node->position, enemy->battle->cat.position);
        node->rotation = enemy->facing;
    } else if (enemy->age == RAM_AIM_TICKS) {
        node_stop_actions(node);
        enemy->drift = vec2(0, 0);
        enemy_warn(enemy, shape_ray(node->position, enemy->facing, 560, 20), RAM_WARNING_SECONDS);
        enemy->warning.sign = vec2_add(node->position, heading_vector(enemy->facing, 42));
    } else if (enemy->age == RAM_AIM_TICKS + ticks_of(RAM_WARNING_SECONDS)) {
        enemy->drift = heading_vector(enemy->facing, RAM_SPEED);
        battle_sound(enemy->battle, SOUND_BARK);
    }
}

const EnemyKind GREYHOUND = {
    .picture = &ADVENTURE_ART[ART_GREYHOUND_1],
    .animated = true,
    .radius = 14,
    .health = 20,
    .speed = 90,
    .points = 300,
    .fish = 2,
    .act = ram,
};

const EnemyKind RETRIEVER = {
    .picture = &ADVENTURE_ART[ART_RETRIEVER_1],
    .animated = true,
    .body = BODY_GROUNDED,
    .radius = 16,
    .health = 5,
    .speed = 75,
    .points = 200,
};

static const EnemyKind PUFF = {
    .picture = &ADVENTURE_ART[ART_PUFF_1],
    .animated = true,
    .radius = 10,
    .health = 2,
    .points = 60,
    .fish = 1,
    .guns = GUNS({0.8f, 9, .aim = AIM_AT_CAT, .volley = {BULLET_SMALL, {0, 1, 2}, 120, 14}}),
};

static void split(Enemy *chow) {
    for (int i = 0; i < PUFF_COUNT; i++) {
        Vec2 out = heading_vector(30 + 360.0f * (float)i / PUFF_COUNT, 1);
        enemy_throw(chow, &PUFF, vec2_scale(out, 14), vec2_advance(vec2(0, -85), out, 62));
    }
}

const EnemyKind CHOW = {
    .picture = &ADVENTURE_ART[ART_CHOW_1],
    .animated = true,
    .radius = 21,
    .health = 22,
    .speed = 62,
    .points = 400,
    .guns = GUNS({1, 1.8f, .scatter = 20, .volley = {BULLET_RING, {6, 10, 14}, 85}}),
    .destroyed = split,
};
