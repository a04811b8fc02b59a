/* Baroness Poodle. Her weather machine makes rain with its parasol, wind with its fans and
 * lightning with its rods, and at last a hurricane with all of them. */
#include "game/adventure/storm/storm.h"

#include "engine/memory.h"
#include "game/adventure/battle.h"
#include "game/adventure/routes.h"
#include "game/adventure/storm/clouds.h"
#include "game/adventure/storm/wind.h"

#define NOZZLE .muzzle = {0, -41}
#define FANS .muzzle = {55, -13}, .paired = true
#define CANOPY .muzzle = {42, 56}
#define GLOBE_X 67.0f
#define GLOBE_Y 34.0f
#define EYE_RADIUS 86.0f
#define EYE_TURN (-41.0f) /* degrees a second */
#define SHOWER_SECONDS 4.5f
#define CROSSWIND_SECONDS 5.2f
#define FORK_SECONDS 2.1f
#define SQUALL_SECONDS 4.2f
#define FAN_BOOST 14.0f /* degrees a tick */

enum { BAND_BEAT_TICKS = 4, BAND_BEATS = 12 };
enum { PARASOL, LEFT_ROD, RIGHT_ROD, HULL, LEFT_FAN, RIGHT_FAN, HEAD };

static void twirl_parasol(Enemy *boss, int clock) {
    boss->battle->boss.parts[PARASOL]->rotation += 9 * oscillate(clock, 0.4f);
}

static void race_fans(Enemy *boss) {
    boss->battle->boss.parts[LEFT_FAN]->rotation -= FAN_BOOST;
    boss->battle->boss.parts[RIGHT_FAN]->rotation += FAN_BOOST;
}

static void call_rainclouds(Enemy *boss, int clock) {
    twirl_parasol(boss, clock);
    if (on_beat(clock, 0.1f, SHOWER_SECONDS)) {
        Enemy *cloud =
            enemy_spawn(boss->battle, &RAINCLOUD, vec2(0, 0), by_turns(clock, SHOWER_SECONDS));
        if (cloud) {
            route_cross(cloud, 325);
        }
    }
}

/* Each twirl flings off a canopy of drops, which opens as it falls. */
static const Phase APRIL_SHOWERS = {
    .name = "April Showers",
    .health = 520,
    .seconds = 20,
    .sway = 44,
    .sway_seconds = 9,
    .guns = GUNS({0.1f, 0.85f, CANOPY, .angle = 172, .swing = 9, .swing_seconds = 3.7f,
                  .volley = {BULLET_NEEDLE, {11, 21, 25}, 78, 11, .seconds = 2.3f, .fall = 72}},
                 {1, 2.6f, 5, 0.08f, NOZZLE, .aim = AIM_LOCKED,
                  .volley = {BULLET_ROUND, {1, 1, 3}, 150, 26}}),
    .act = call_rainclouds,
};

static void cross_the_winds(Enemy *boss, int clock) {
    race_fans(boss);
    if (on_beat(clock, 0.1f, CROSSWIND_SECONDS)) {
        float side = by_turns(clock, CROSSWIND_SECONDS);
        wind_summon(boss->battle, &JET_STREAM, 272, side);
        wind_summon(boss->battle, &JET_STREAM, 176, -side);
    }
}

static const Phase CROSSWINDS = {
    .name = "Crosswinds",
    .health = 680,
    .seconds = 21,
    .sway = 26,
    .sway_seconds = 7,
    .guns = GUNS({0.1f, 1.5f, 5, 0.13f, FANS, .angle = -11, .swing = 12, .swing_seconds = 6.7f,
                  .volley = {BULLET_ROUND, {2, 3, 5}, 112, 27}},
                 {2.6f, 3, .muzzle = {GLOBE_X, GLOBE_Y}, .alternates = true, .aim = AIM_AT_CAT,
                  .volley = {BULLET_LARGE, {1, 3, 5}, 115, 18}}),
    .act = cross_the_winds,
};

/* From the globe on `side`, `degrees` wide of the cat. */
static void strike_at_cat(const Enemy *boss, float side, float degrees) {
    Vec2 globe = {GLOBE_X * side, GLOBE_Y};
    Vec2 from = vec2_add(boss->node->position, globe);
    lightning_strike(boss, globe, heading_between(from, boss->battle->cat.position) + degrees);
}

/* One prong is aimed at the cat, and the others pen it in among the sparks. */
static void fork_lightning(Enemy *boss, int clock) {
    static const Volley SPARKS = {
        .look = BULLET_STAR,
        .count = {1, 2, 3},
        .speed = 16,
        .apart = 16,
        .seconds = 1.1f,
        .final_speed = 90,
    };
    Battle *battle = boss->battle;
    if (on_beat(clock, 0.2f, FORK_SECONDS)) {
        float side = by_turns(clock, FORK_SECONDS);
        strike_at_cat(boss, side, 0);
        strike_at_cat(boss, side, -24 * side);
        if (battle->difficulty > DIFFICULTY_EASY) {
            strike_at_cat(boss, side, 24 * side);
        }
        if (battle->difficulty == DIFFICULTY_HARD) {
            strike_at_cat(boss, -side, 14 * side);
        }
    }
    lightning_shed_sparks(boss, &SPARKS, battle_pick(battle, 44, 30, 40));
}

static const Phase FORKED_LIGHTNING = {
    .name = "Forked Lightning",
    .health = 620,
    .seconds = 20,
    .sway = 14,
    .sway_seconds = 9,
    .guns = GUNS({1.6f, FORK_SECONDS, NOZZLE, .aim = AIM_AT_CAT,
                  .volley = {BULLET_RING, {3, 7, 9}, 110, 17}}),
    .act = fork_lightning,
};

/* The arms start on a circle about her, and wind outwards in bands with gaps between. */
static void spin_out_arms(const Enemy *boss, int clock) {
    static const Volley BAND = {BULLET_ROUND, {1, 1, 1}, 135, .seconds = 1.5f, .curl = 36};
    Battle *battle = boss->battle;
    int arms = (int)battle_pick(battle, 5, 9, 10);
    int length = (int)battle_pick(battle, 5, 7, 8);
    if (clock % BAND_BEAT_TICKS != 0 || clock / BAND_BEAT_TICKS % BAND_BEATS >= length) {
        return;
    }
    for (int arm = 0; arm < arms; arm++) {
        float bearing = 360 * (float)arm / (float)arms + EYE_TURN * seconds_of(clock);
        Vec2 from = vec2_add(boss->node->position, heading_vector(bearing, EYE_RADIUS));
        bullets_fire(battle, &BAND, from, bearing + 62, 1);
    }
}

static void whip_up_hurricane(Enemy *boss, int clock) {
    float side = by_turns(clock, SQUALL_SECONDS);
    twirl_parasol(boss, clock);
    race_fans(boss);
    spin_out_arms(boss, clock);
    if (on_beat(clock, 0.8f, SQUALL_SECONDS)) {
        wind_summon(boss->battle, &GUST, BOSS_HOME.y, side);
    }
    if (on_beat(clock, 3.6f, SQUALL_SECONDS)) {
        strike_at_cat(boss, side, 0);
        if (boss->battle->difficulty == DIFFICULTY_HARD) {
            strike_at_cat(boss, -side, 0);
        }
    }
}

static const Phase EYE_OF_THE_STORM = {
    .name = "Eye of the Storm",
    .health = 740,
    .seconds = 22,
    .sway = 8,
    .sway_seconds = 2 * SQUALL_SECONDS,
    .guns = GUNS({1.4f, SQUALL_SECONDS / 2, NOZZLE, .aim = AIM_AT_CAT,
                  .volley = {BULLET_NEEDLE, {1, 2, 3}, 130, 14, .rows = 3}}),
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
    .phases = PHASES(&APRIL_SHOWERS, &CROSSWINDS, &FORKED_LIGHTNING, &EYE_OF_THE_STORM),
};
