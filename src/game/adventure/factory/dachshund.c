/* Foreman Dachshund. He fights with his length, then with the belts, then with the presses, and at
 * last curls up into a wheel. */
#include "game/adventure/factory/factory.h"

#include "engine/memory.h"
#include "game/adventure/battle.h"
#include "game/adventure/factory/long_body.h"

#define NOSE .muzzle = {0, -32}
#define TURRET .barrel = 18
#define WHEEL_RADIUS 52.0f
#define WHEEL_SECONDS 2.1f
#define PRESS_SECONDS 3.4f

enum { PRESS_ROWS = 6 };

/* A path through his home that goes to each side and back in `seconds`, with `humps` ups and downs.
 */
static void wander(Enemy *boss, int clock, Vec2 reach, float seconds, float humps) {
    Vec2 way = {reach.x * oscillate(clock, seconds), -reach.y * oscillate(clock, seconds / humps)};
    boss->node->position = vec2_add(BOSS_HOME, way);
}

static void do_the_rounds(Enemy *boss, int clock) {
    static const Gun RIVETS[] = {
        {0.6f, 1.8f, 3, 0.1f, TURRET, .volley = {BULLET_NEEDLE, {1, 3, 5}, 145, 20}}, {0}};
    wander(boss, clock, vec2(112, 54), 7, 2);
    long_body_fire(boss, BEARING_AT_CAT, RIVETS, clock, 0.3f);
}

static const Phase CLOCKING_IN = {
    .name = "Clocking In",
    .health = 640,
    .seconds = 22,
    .guns = GUNS(
        {0.2f, 1.1f, NOSE, .turn = 25, .volley = {BULLET_ROUND, {12, 36, 48}, 88, .sides = 6}}),
    .act = do_the_rounds,
};

static void start_belts(Enemy *boss) {
    enemy_spawn(boss->battle, &RIVETER_BELT, vec2(0, 296), 1);
    enemy_spawn(boss->battle, &RIVETER_BELT, vec2(0, 256), -1);
}

static void feed_the_line(Enemy *boss, int clock) {
    static const Gun BOLTS[] = {
        {0.6f, 1.8f, TURRET, .volley = {BULLET_NEEDLE, {2, 7, 9}, 120, 13, .sides = 1}}, {0}};
    wander(boss, clock, vec2(130, 26), 8, 2);
    long_body_fire(boss, BEARING_DOWN, BOLTS, clock, 0.6f);
}

static const Phase ASSEMBLY_LINE = {
    .name = "Assembly Line",
    .health = 620,
    .seconds = 22,
    .guns = GUNS({1, 1.7f, NOSE, .aim = AIM_AT_CAT, .volley = {BULLET_LARGE, {1, 3, 5}, 125, 24}}),
    .begin = start_belts,
    .act = feed_the_line,
};

/* The presses leave one aisle, which is straight on Easy and slants otherwise. */
static void close_presses(Battle *battle, int stroke) {
    static const float AISLES[] = {4, 2.7f, 4, 5.3f};
    float slant = battle_pick(battle, 0, 7, 10) * (stroke % 4 < 2 ? -1.0f : 1.0f);
    for (int row = 0; row < PRESS_ROWS; row++) {
        Vec2 gap = {AISLES[stroke % COUNT_OF(AISLES)] * LANE_WIDTH + slant * (float)(row - 2),
                    ((float)row + 0.5f) * PRESS_DEPTH};
        press_strike(battle, gap, battle_pick(battle, 184, 128, 116));
    }
}

static void work_the_presses(Enemy *boss, int clock) {
    static const Gun SPARKS[] = {{0.5f, 1.7f, TURRET, .scatter = 5,
                                  .volley = {BULLET_SMALL, {2, 7, 12}, 100, 12, .rows = 2}},
                                 {0}};
    wander(boss, clock, vec2(84, 40), 6.8f, 3);
    long_body_fire(boss, BEARING_AT_CAT, SPARKS, clock, 0.35f);
    if (on_beat(clock, 0.1f, PRESS_SECONDS)) {
        close_presses(boss->battle, clock / ticks_of(PRESS_SECONDS));
    }
}

static const Phase PRESSING_BUSINESS = {
    .name = "Pressing Business",
    .health = 600,
    .seconds = 22,
    .guns = GUNS({1.2f, PRESS_SECONDS, NOSE, .aim = AIM_AT_CAT,
                  .volley = {BULLET_HUGE, {1, 1, 3}, 110, 30}}),
    .act = work_the_presses,
};

static void chase_tail(Enemy *boss, int clock) {
    static const Gun SPOKES[] = {
        {1.2f, 0.1f, TURRET,
         .volley = {BULLET_STAR, {1, 3, 5}, 60, 11, .seconds = 1, .final_speed = 125}},
        {0}};
    Vec2 hub = {BOSS_HOME.x + 48 * oscillate(clock, 11), BOSS_HOME.y};
    float radius = WHEEL_RADIUS * progress_of(clock, TICKS_PER_SECOND / 2);
    boss->node->position =
        vec2_add(hub, heading_vector(-360 * seconds_of(clock) / WHEEL_SECONDS, radius));
    long_body_fire(boss, BEARING_OUTWARD, SPOKES, clock, 0);
}

static const Phase OVERTIME = {
    .name = "Overtime",
    .health = 640,
    .seconds = 24,
    .guns = GUNS({WHEEL_SECONDS, WHEEL_SECONDS, NOSE, .aim = AIM_AT_CAT,
                  .volley = {BULLET_RING, {3, 7, 9}, 115, 15, .rows = 2}}),
    .act = chase_tail,
};

static const BossPart PARTS[] = {
    {&FACTORY_ART[FACTORY_BOSS_HEAD], {0, 0}, {0.5f, 0.5f}, PART_HEAD},
};

const BossKind FOREMAN_DACHSHUND = {
    .name = "Foreman Dachshund",
    .title = "He Works Long Hours",
    .portrait = &FACTORY_ART[FACTORY_BOSS_PORTRAIT],
    .body = &DACHSHUND_HEAD,
    .parts = PARTS,
    .part_count = COUNT_OF(PARTS),
    .phases = PHASES(&CLOCKING_IN, &ASSEMBLY_LINE, &PRESSING_BUSINESS, &OVERTIME),
};
