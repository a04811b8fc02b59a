/* Dogs that stay a while and shoot. */
#include "game/adventure/dogs/dogs.h"

#include "game/adventure/battle.h"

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
        *sight = (Warning){.ticks = ticks_of(SNIPER_SIGHTING),
                           .sign = enemy->node->position,
                           .picture = &ADVENTURE_ART[ART_RETICLE]};
    }
    /* Until it is in view, a warning is its route's. */
    if (enemy->age > 0 && sight->ticks > ticks_of(SNIPER_HOLD)) {
        sight->sign = vec2_lerp(sight->sign, enemy->battle->cat.position, 0.2f);
        enemy->target = sight->sign;
        sight->area = shape_circle(sight->sign, 1);
    }
}

const EnemyKind DALMATIAN = {
    .picture = &ADVENTURE_ART[ART_DALMATIAN_1],
    .animated = true,
    .radius = 16,
    .health = 24,
    .speed = 80,
    .points = 400,
    .fish = 2,
    .guns = GUNS({SNIPER_FIRST_SHOT, SNIPER_CYCLE, .muzzle = {0, -20}, .aim = AIM_AT_TARGET,
                  .volley = {BULLET_NEEDLE, {1, 1, 3}, 230, 9, .rows = 4}},
                 {SNIPER_FIRST_SHOT, SNIPER_CYCLE, .muzzle = {0, -20}, .aim = AIM_AT_TARGET,
                  .volley = {BULLET_SMALL, {0, 4, 6}, 130, 17}}),
    .act = take_aim,
};

const EnemyKind BASSET = {
    .picture = &ADVENTURE_ART[ART_BASSET_1],
    .animated = true,
    .body = BODY_GROUNDED,
    .radius = 20,
    .health = 36,
    .speed = 45,
    .points = 500,
    .fish = 3,
    .guns = GUNS({0.9f, 1.7f, 3, 0.16f, .muzzle = {18, -18}, .paired = true, .aim = AIM_LOCKED,
                  .volley = {BULLET_ROUND, {1, 2, 3}, 125, 26}}),
};

const EnemyKind COLLIE = {
    .picture = &ADVENTURE_ART[ART_COLLIE_1],
    .animated = true,
    .radius = 18,
    .health = 48,
    .speed = 60,
    .points = 600,
    .fish = 4,
    .guns = GUNS({0.7f, 0.24f, .turn = 62, .volley = {BULLET_STAR, {3, 5, 7}, 100}}),
};

static void fire_beam(Enemy *enemy) {
    if (on_beat(enemy->age, 0.8f, 2.6f)) {
        Vec2 lens = {0, -13};
        Vec2 from = vec2_add(enemy->node->position, lens);
        beams_fire(enemy, (Beam){.muzzle = lens,
                                 .heading = heading_between(from, enemy->battle->cat.position),
                                 .width = 13,
                                 .seconds = battle_pick(enemy->battle, 0.5f, 0.8f, 1.1f)});
    }
}

const EnemyKind DOBERMAN = {
    .picture = &ADVENTURE_ART[ART_DOBERMAN_1],
    .animated = true,
    .radius = 17,
    .health = 44,
    .speed = 70,
    .points = 600,
    .fish = 3,
    .guns = GUNS({1.7f, 2.6f, .muzzle = {0, -13}, .scatter = 10,
                  .volley = {BULLET_SMALL, {0, 12, 20}, 105}}),
    .act = fire_beam,
};

static void swing_bowl(Enemy *bowl) {
    bool open = bowl->carrier->age % ticks_of(BOWL_CYCLE) > ticks_of(BOWL_OPENS_AT);
    bowl->seat = vec2_lerp(bowl->seat, open ? vec2(0, 28) : vec2(0, BOWL_DEPTH), 0.18f);
}

static const EnemyKind BOWL = {
    .picture = &ADVENTURE_ART[ART_SHIELD],
    .body = BODY_ARMOURED,
    .half_size = {23, 6},
    .act = swing_bowl,
};

static void raise_bowl(Enemy *bernard) {
    enemy_spawn_rider(bernard, &BOWL, vec2(0, BOWL_DEPTH));
}

const EnemyKind BERNARD = {
    .picture = &ADVENTURE_ART[ART_BERNARD_1],
    .animated = true,
    .radius = 21,
    .health = 38,
    .speed = 42,
    .points = 700,
    .fish = 4,
    .guns = GUNS({BOWL_OPENS_AT + 0.3f, BOWL_CYCLE, 3, 0.4f, .muzzle = {0, -14}, .aim = AIM_AT_CAT,
                  .volley = {BULLET_LARGE, {3, 5, 7}, 110, 21}}),
    .start = raise_bowl,
};
