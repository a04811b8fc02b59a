/* Dogs that stay a while and shoot. */
#include "game/adventure/enemies/dogs.h"

#include "game/adventure/rules/script.h"

#define SNIPER_FIRST_SHOT 1.5f
#define SNIPER_CYCLE 1.9f
#define SNIPER_SIGHTING 1.1f /* before each shot; the sight follows the cat, then holds still */
#define SNIPER_HOLD 0.45f
#define BOWL_DEPTH (-25.0f)
#define BOWL_CYCLE 2.8f
#define BOWL_OPENS_AT 1.2f

static void take_aim(Enemy *enemy) {
    Warning *sight = &enemy->warning;
    if (on_beat(enemy->age, SNIPER_FIRST_SHOT - SNIPER_SIGHTING, SNIPER_CYCLE)) {
        *sight = (Warning){.ticks = seconds_to_ticks(SNIPER_SIGHTING),
                           .marker = enemy->node->position,
                           .is_gunsight = true};
    }
    /* Before it enters the screen, any warning that it has belongs to its route. */
    if (enemy->age > 0 && sight->ticks > seconds_to_ticks(SNIPER_HOLD)) {
        sight->marker = vec2_lerp(sight->marker, enemy_aim_point(enemy), 0.2f);
        enemy->target = sight->marker;
        sight->area = shape_from_circle((Circle){sight->marker, 1});
    }
}

const EnemyKind DALMATIAN = {
    .extent = {34, 44},
    .radius = 16,
    .health = 24,
    .speed = 80,
    .points = 400,
    .fish = 2,
    .guns =
        {
            {.first = SNIPER_FIRST_SHOT,
             .every = SNIPER_CYCLE,
             .muzzle = {0, -20},
             .aim = AIM_AT_TARGET,
             .volley = {.kind = BULLET_NEEDLE,
                        .hue = HUE_PINK,
                        .count = {1, 1, 3},
                        .speed = 230,
                        .spread = 9,
                        .rows = 4}},
            {.first = SNIPER_FIRST_SHOT,
             .every = SNIPER_CYCLE,
             .muzzle = {0, -20},
             .aim = AIM_AT_TARGET,
             .volley = {.kind = BULLET_SMALL,
                        .hue = HUE_PINK,
                        .count = {0, 4, 6},
                        .speed = 130,
                        .spread = 17}},
        },
    .act = take_aim,
};

const EnemyKind BASSET = {
    .extent = {44, 42},
    .body = BODY_GROUNDED,
    .radius = 20,
    .health = 36,
    .speed = 45,
    .points = 500,
    .fish = 3,
    .guns =
        {
            {.first = 0.9f,
             .every = 1.7f,
             .shots = 3,
             .shot_gap = 0.16f,
             .muzzle = {18, -18},
             .paired = true,
             .aim = AIM_LOCKED,
             .volley = {.kind = BULLET_ROUND,
                        .hue = HUE_PINK,
                        .count = {1, 2, 3},
                        .speed = 125,
                        .spread = 26}},
        },
};

const EnemyKind COLLIE = {
    .extent = {38, 38},
    .radius = 18,
    .health = 48,
    .speed = 60,
    .points = 600,
    .fish = 4,
    .guns =
        {
            {.first = 0.7f,
             .every = 0.24f,
             .turn = 62,
             .volley = {.kind = BULLET_STAR, .hue = HUE_BLUE, .count = {3, 5, 7}, .speed = 100}},
        },
};

static void fire_beam(Enemy *enemy) {
    if (on_beat(enemy->age, 0.8f, 2.6f)) {
        Vec2 lens = {0, -13};
        Vec2 from = vec2_add(enemy->node->position, lens);
        enemy_fire_beam(enemy, (Beam){.muzzle = lens,
                                      .heading = heading_between(from, enemy_aim_point(enemy)),
                                      .hue = HUE_PINK,
                                      .width = 13,
                                      .seconds = by_difficulty(enemy->battle, 0.5f, 0.8f, 1.1f)});
    }
}

const EnemyKind DOBERMAN = {
    .extent = {34, 46},
    .radius = 17,
    .health = 44,
    .speed = 70,
    .points = 600,
    .fish = 3,
    .guns =
        {
            {.first = 1.7f,
             .every = 2.6f,
             .muzzle = {0, -13},
             .scatter = 10,
             .volley =
                 {.kind = BULLET_SMALL, .hue = HUE_GREEN, .count = {0, 12, 20}, .speed = 105}},
        },
    .act = fire_beam,
};

static void swing_bowl(Enemy *bowl) {
    bool open = bowl->carrier->age % seconds_to_ticks(BOWL_CYCLE) > seconds_to_ticks(BOWL_OPENS_AT);
    bowl->offset = vec2_lerp(bowl->offset, open ? vec2(0, 28) : vec2(0, BOWL_DEPTH), 0.18f);
}

const EnemyKind BOWL = {
    .extent = {52, 18},
    .body = BODY_ARMOURED,
    .half_size = {23, 6},
    .act = swing_bowl,
};

static void raise_bowl(Enemy *bernard) {
    enemy_spawn_rider(bernard, &BOWL, vec2(0, BOWL_DEPTH));
}

const EnemyKind BERNARD = {
    .extent = {46, 46},
    .radius = 21,
    .health = 38,
    .speed = 42,
    .points = 700,
    .fish = 4,
    .guns =
        {
            {.first = BOWL_OPENS_AT + 0.3f,
             .every = BOWL_CYCLE,
             .shots = 3,
             .shot_gap = 0.4f,
             .muzzle = {0, -14},
             .aim = AIM_AT_CAT,
             .volley = {.kind = BULLET_LARGE,
                        .hue = HUE_PINK,
                        .count = {3, 5, 7},
                        .speed = 110,
                        .spread = 21}},
        },
    .start = raise_bowl,
};
