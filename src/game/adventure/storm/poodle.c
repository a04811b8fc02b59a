/* Baroness Poodle. Her weather machine makes rain with its parasol, wind with its fans and
 * lightning with its rods, and at last a hurricane with all of them. */
#include "game/adventure/storm/storm.h"

#include "engine/memory.h"
#include "game/adventure/battle.h"
#include "game/adventure/storm/clouds.h"
#include "game/adventure/storm/wind.h"

#define NOZZLE .muzzle = {0, -41}
#define FANS .muzzle = {55, -13}, .paired = true
#define CANOPY .muzzle = {42, 56}
#define GLOBE ((Vec2){67, 34})
#define CROSSWIND_SECONDS 5.2f
#define FORK_SECONDS 2.3f
#define SQUALL_SECONDS 4.2f
#define FAN_BOOST 14.0f /* degrees a tick */

enum { PARASOL, LEFT_ROD, RIGHT_ROD, HULL, LEFT_FAN, RIGHT_FAN, HEAD };

static void twirl_parasol(Enemy *boss, int clock) {
    boss->battle->boss.parts[PARASOL]->rotation += 9 * oscillate(clock, 0.4f);
}

static void race_fans(Enemy *boss) {
    boss->battle->boss.parts[LEFT_FAN]->rotation -= FAN_BOOST;
    boss->battle->boss.parts[RIGHT_FAN]->rotation += FAN_BOOST;
}

static const Phase APRIL_SHOWERS = {
    .name = "April Showers",
    .health = 680,
    .seconds = 21,
    .sway = 44,
    .sway_seconds = 9,
    .guns = GUNS({0.1f, 0.21f, CANOPY, .angle = 168, .swing = 17, .swing_seconds = 2.9f,
                  .volley = {BULLET_NEEDLE, {4, 7, 9}, 92, 19, .seconds = 2.9f, .fall = 72}},
                 {2, 2.4f, 5, 0.09f, NOZZLE, .aim = AIM_LOCKED,
                  .volley = {BULLET_ROUND, {1, 1, 3}, 150, 24}}),
    .act = twirl_parasol,
};

static void cross_the_winds(Enemy *boss, int clock) {
    race_fans(boss);
    if (on_beat(clock, 0.1f, CROSSWIND_SECONDS)) {
        float side = by_turns(clock, CROSSWIND_SECONDS);
        wind_summon(boss->battle, &JET_STREAM, 250, side);
        wind_summon(boss->battle, &JET_STREAM, 154, -side);
    }
}

static const Phase CROSSWINDS = {
    .name = "Crosswinds",
    .health = 680,
    .seconds = 21,
    .sway = 26,
    .sway_seconds = 7,
    .guns =
        GUNS({0.1f, 1.3f, 6, 0.11f, FANS, .angle = -6, .swing = 9, .swing_seconds = 6.1f,
              .volley = {BULLET_SMALL, {3, 4, 6}, 115, 25}},
             {2.2f, 2.6f, NOZZLE, .aim = AIM_AT_CAT, .volley = {BULLET_LARGE, {1, 3, 5}, 105, 22}}),
    .act = cross_the_winds,
};

/* One prong is aimed at the cat. The others close off the way that it would rather go. */
static void fork_lightning(Enemy *boss, int clock) {
    static const Volley SPARKS = {BULLET_STAR, {1, 1, 2},       16,
                                  44,          .seconds = 1.1f, .final_speed = 85};
    Battle *battle = boss->battle;
    if (on_beat(clock, 0.2f, FORK_SECONDS)) {
        float side = by_turns(clock, FORK_SECONDS);
        Vec2 globe = {GLOBE.x * side, GLOBE.y};
        float aim = heading_between(vec2_add(boss->node->position, globe), battle->cat.position);
        lightning_strike(boss, globe, aim);
        lightning_strike(boss, globe, aim - 24 * side);
        if (battle->difficulty > DIFFICULTY_EASY) {
            lightning_strike(boss, globe, aim + 24 * side);
        }
    }
    lightning_shed_sparks(boss, &SPARKS, battle_pick(battle, 48, 30, 36));
}

static const Phase FORKED_LIGHTNING = {
    .name = "Forked Lightning",
    .health = 620,
    .seconds = 21,
    .sway = 14,
    .sway_seconds = 9,
    .guns =
        GUNS({1.6f, FORK_SECONDS, NOZZLE, .scatter = 10, .volley = {BULLET_RING, {9, 16, 22}, 95}}),
    .act = fork_lightning,
};

static void whip_up_hurricane(Enemy *boss, int clock) {
    Battle *battle = boss->battle;
    twirl_parasol(boss, clock);
    race_fans(boss);
    if (on_beat(clock, 2, SQUALL_SECONDS)) {
        wind_summon(battle, &GUST, BOSS_HOME.y, by_turns(clock, SQUALL_SECONDS));
    }
    if (on_beat(clock, 4.6f, SQUALL_SECONDS)) {
        float splay = battle_pick(battle, 6, 1, -3);
        lightning_strike(boss, GLOBE, -splay);
        lightning_strike(boss, vec2(-GLOBE.x, GLOBE.y), splay);
    }
}

static const Phase HURRICANE = {
    .name = "Hurricane Fifi",
    .health = 760,
    .seconds = 23,
    .sway = 20,
    .sway_seconds = 2 * SQUALL_SECONDS,
    .guns = GUNS(
        {0.1f, 0.13f, .muzzle = {0, -13}, .turn = -38,
         .volley = {BULLET_ROUND, {3, 5, 7}, 150, .seconds = 1.5f, .final_speed = 115, .curl = 85}},
        {1.4f, SQUALL_SECONDS / 2, NOZZLE, .aim = AIM_AT_CAT,
         .volley = {BULLET_NEEDLE, {0, 1, 3}, 135, 14, .rows = 3}}),
    .act = whip_up_hurricane,
};

static const BossPart PARTS[] = {
    [PARASOL] = {&STORM_ART[STORM_BOSS_PARASOL], {25, 14}, {0.5f, 0.09f}, PART_SWAYS, 6, 22},
    [LEFT_ROD] = {&STORM_ART[STORM_BOSS_ROD], {-48, -2}, {0.5f, 0.04f}, PART_SWAYS, 2, -28},
    [RIGHT_ROD] = {&STORM_ART[STORM_BOSS_ROD], {48, -2}, {0.5f, 0.04f}, PART_SWAYS, -2, 28},
    [HULL] = {&STORM_ART[STORM_BOSS_BODY], {0, 0}, {0.5f, 0.5f}},
    [LEFT_FAN] = {&STORM_ART[STORM_BOSS_FAN], {-55, -13}, {0.5f, 0.5f}, PART_SPINS, -200},
    [RIGHT_FAN] = {&STORM_ART[STORM_BOSS_FAN], {55, -13}, {0.5f, 0.5f}, PART_SPINS, 200},
    [HEAD] = {&STORM_ART[STORM_BOSS_HEAD], {0, 37}, {0.5f, 0.43f}, PART_HEAD},
};

static const EnemyKind BODY = {.layer = LAYER_BOSS, .half_size = {58, 26}, .share = 1};

const BossKind BARONESS_POODLE = {
    .name = "Baroness Poodle",
    .title = "Her Royal High Pressure",
    .portrait = &STORM_ART[STORM_BOSS_PORTRAIT],
    .body = &BODY,
    .parts = PARTS,
    .part_count = COUNT_OF(PARTS),
    .phases = PHASES(&APRIL_SHOWERS, &CROSSWINDS, &FORKED_LIGHTNING, &HURRICANE),
};
