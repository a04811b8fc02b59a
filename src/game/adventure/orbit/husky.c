/* Commander Husky. His phases go through the stage's lessons: what circles, what comes from behind,
 * and what a well does to a straight line. Last he becomes a well himself. */
#include "game/adventure/orbit/orbit.h"

#include "engine/memory.h"
#include "game/adventure/battle.h"
#include "game/adventure/dogs/dogs.h"

#define CANNON .muzzle = {0, -26}, .barrel = 23, .aim = AIM_AT_CAT
#define HEADLAMPS .muzzle = {25, -15}, .paired = true
#define WING_TIPS .muzzle = {78, 10}, .paired = true
#define CALL_SECONDS 1.9f
#define TEAM_SPACING 84.0f
#define TWINS_HEIGHT 258.0f
#define TWINS_SECONDS 10.0f /* once round */

/* An escort passes its damage on to him, and lasts as long as his first phase. */
static void circle_husky(Enemy *satellite) {
    moon_circle(satellite, 82, 52);
    satellite->node->rotation = satellite->facing;
    if (satellite->battle->boss.phase > 0) {
        enemy_destroy(satellite);
    }
}

static const EnemyKind ESCORT = {
    .picture = &ORBIT_ART[ORBIT_BOSS_SATELLITE],
    .layer = LAYER_MACHINES,
    .body = BODY_GROUNDED,
    .radius = 11,
    .fish = 1,
    .points = 100,
    .share = 0.75f,
    .guns =
        GUNS({1.3f, 0.55f, .scatter = 2, .volley = {BULLET_STAR, {2, 3, 4}, 100, 27, .rows = 4}}),
    .act = circle_husky,
};

static void launch_escorts(Enemy *boss) {
    moons_launch(boss, &ESCORT, (int)battle_pick(boss->battle, 5, 6, 6));
}

static const Phase CONSTELLATION = {
    .name = "Constellation",
    .health = 600,
    .seconds = 24,
    .sway = 40,
    .sway_seconds = 9,
    .guns = GUNS({1.2f, 2.1f, CANNON, .volley = {BULLET_LARGE, {1, 3, 5}, 125, 19}}),
    .begin = launch_escorts,
};

/* The team runs up on both sides of the cat. Above Easy, every other call adds a leader that runs
 * straight at it. */
static void call_team(Enemy *boss, int clock) {
    if (!on_beat(clock, 0.1f, CALL_SECONDS)) {
        return;
    }
    Battle *battle = boss->battle;
    bool led = battle->difficulty > DIFFICULTY_EASY && by_turns(clock, CALL_SECONDS) < 0;
    int abreast = led ? 3 : 2;
    for (int i = 0; i < abreast; i++) {
        float x = battle->cat.position.x + TEAM_SPACING * ((float)i - (float)(abreast - 1) / 2);
        Enemy *dog = on_screen(vec2(x, 0), 0)
                         ? enemy_spawn(battle, &PUG, vec2(x, 0), x < CENTRE_X ? -1 : 1)
                         : NULL;
        if (dog) {
            dog->guns = NULL;
            route_overtake(dog, 390);
        }
    }
    battle_sound(battle, SOUND_BARK);
}

static const Phase MUSH = {
    .name = "Mush!",
    .health = 520,
    .seconds = 24,
    .sway = 62,
    .sway_seconds = 7,
    .guns = GUNS({0.1f, 0.2f, HEADLAMPS, .angle = -14, .swing = 20, .swing_seconds = 3.3f,
                  .volley = {BULLET_ROUND, {1, 2, 3}, 125, 42}},
                 {1, 1.9f, CANNON, .volley = {BULLET_RING, {0, 17, 20}, 100}}),
    .act = call_team,
};

/* The two wells circle each other, so each salvo bends a new way. */
static void circle_twin(Enemy *well) {
    Vec2 out = heading_vector(90 * well->side - 360 * seconds_of(well->clock) / TWINS_SECONDS, 1);
    well->node->position = vec2(CENTRE_X + 92 * out.x, TWINS_HEIGHT + 26 * out.y);
    well_exert(well, 0.6f);
}

static const EnemyKind TWIN_WELL = {
    .layer = LAYER_FLOOR, .body = BODY_GHOST, .act = circle_twin, .paint = well_paint};

static void open_twins(Enemy *boss) {
    for (int side = -1; side <= 1; side += 2) {
        Enemy *well =
            enemy_spawn(boss->battle, &TWIN_WELL, vec2(CENTRE_X, TWINS_HEIGHT), (float)side);
        if (well) {
            circle_twin(well);
        }
    }
}

static const Phase SLINGSHOT = {
    .name = "Slingshot",
    .health = 540,
    .seconds = 24,
    .sway = 24,
    .sway_seconds = 8,
    .guns = GUNS({0.1f, 1.4f, 5, 0.16f, WING_TIPS, .angle = -22, .swing = 14, .swing_seconds = 5.3f,
                  .volley = {BULLET_NEEDLE, {1, 2, 3}, 120, 40}},
                 {1, 2.5f, CANNON, .volley = {BULLET_RING, {3, 6, 6}, 110, 22}}),
    .begin = open_twins,
};

/* The black hole gathers rings of bullets in orbit, then shuts and flings them out. */
#define HOLE_CYCLE 3.4f
#define HOLE_SHUTS_AT 2.0f
#define HOLE_PULL 1.6f
#define HOLE_PUSH 0.4f
#define HOLE_SCALE 1.7f /* so that it shows round him */

static void breathe(Enemy *hole) {
    int clock = hole->battle->boss.state == BOSS_ATTACKING ? hole->battle->boss.clock : 0;
    float seconds = seconds_of(clock % ticks_of(HOLE_CYCLE));
    float shutting = float_clamp((seconds - HOLE_SHUTS_AT) / 0.25f, 0, 1);
    float opening = float_clamp((HOLE_CYCLE - seconds) / 0.4f, 0, 1);
    well_exert(hole, float_lerp(HOLE_PULL, -HOLE_PUSH, smaller(shutting, opening)));
    hole->node->scale = vec2_scale(hole->node->scale, HOLE_SCALE);
    if (on_beat(clock, HOLE_SHUTS_AT, HOLE_CYCLE)) {
        battle_sound(hole->battle, SOUND_GUST);
        effects_shake(hole->battle, 2);
    }
}

static const EnemyKind BLACK_HOLE = {
    .layer = LAYER_FLOOR, .body = BODY_GHOST, .act = breathe, .paint = well_paint};

static void open_black_hole(Enemy *boss) {
    enemy_spawn_rider(boss, &BLACK_HOLE, vec2(0, 0));
}

typedef struct Ring {
    float at, radius, side;
    int places[DIFFICULTY_COUNT];
    Volley volley; /* at the speed that keeps it in orbit */
} Ring;

static const Ring RINGS[] = {
    {0.1f, 108, 1, {16, 34, 36}, {BULLET_ROUND, {1, 1, 1}, 104, .rows = 2}},
    {0.4f, 88, -1, {12, 32, 32}, {BULLET_STAR, {1, 1, 1}, 113}},
    {0.7f, 68, 1, {0, 17, 18}, {BULLET_NEEDLE, {0, 3, 3}, 114, 4}},
};

static void lay_rings(Enemy *boss, int clock) {
    Battle *battle = boss->battle;
    for (const Ring *ring = RINGS; ring != RINGS + COUNT_OF(RINGS); ring++) {
        if (!on_beat(clock, ring->at, HOLE_CYCLE)) {
            continue;
        }
        int places = ring->places[battle->difficulty];
        float first = random_between(&battle->random, 0, 360);
        float along = 90 * ring->side * by_turns(clock, HOLE_CYCLE);
        for (int i = 0; i < places; i++) {
            float out = first + 360 * (float)i / (float)places;
            Vec2 place = vec2_add(boss->node->position, heading_vector(out, ring->radius));
            bullets_fire(battle, &ring->volley, place, out + along, 1);
        }
    }
}

static const Phase EVENT_HORIZON = {
    .name = "Event Horizon",
    .health = 700,
    .seconds = 28,
    .guns = GUNS({0.1f, HOLE_CYCLE, 5, 0.22f, .alternates = true, .muzzle = {0, -49}, .angle = -10,
                  .step = 5, .scatter = 1, .volley = {BULLET_SMALL, {5, 10, 11}, 215, 19}},
                 {HOLE_SHUTS_AT + 0.5f, HOLE_CYCLE, 3, 0.3f, CANNON,
                  .volley = {BULLET_LARGE, {1, 2, 3}, 135, 24}}),
    .begin = open_black_hole,
    .act = lay_rings,
};

static const BossPart PARTS[] = {
    {&ORBIT_ART[ORBIT_BOSS_WING_LEFT], {-34, 10}, {0.92f, 0.5f}, PART_SWAYS, 12},
    {&ORBIT_ART[ORBIT_BOSS_WING_RIGHT], {34, 10}, {0.08f, 0.5f}, PART_SWAYS, -12},
    {&ORBIT_ART[ORBIT_BOSS_CANNON], {0, -26}, {0.5f, 0.8f}, PART_AIMS},
    {&ORBIT_ART[ORBIT_BOSS_BODY], {0, 0}, {0.5f, 0.5f}},
    {&ORBIT_ART[ORBIT_BOSS_HEAD], {0, 10}, {0.5f, 0.1f}, PART_HEAD},
};

static const EnemyKind BODY = {.layer = LAYER_BOSS, .half_size = {50, 28}, .share = 1};

const BossKind COMMANDER_HUSKY = {
    .name = "Commander Husky",
    .title = "A Dog of Great Gravity",
    .portrait = &ORBIT_ART[ORBIT_BOSS_PORTRAIT],
    .body = &BODY,
    .parts = PARTS,
    .part_count = COUNT_OF(PARTS),
    .phases = PHASES(&CONSTELLATION, &MUSH, &SLINGSHOT, &EVENT_HORIZON),
};
