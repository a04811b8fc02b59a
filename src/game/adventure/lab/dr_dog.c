/* Dr. Dog in his flask robot. He tries four experiments on the cat, two of them with the stage's
 * fences and vats, and then runs for it: see pod.c. */
#include "game/adventure/lab/lab.h"

#include "engine/memory.h"
#include "game/adventure/battle.h"

#define RAY_GUN .muzzle = {0, -32}, .barrel = 25, .aim = AIM_AT_CAT
#define CLAW_XY 74, -28
#define EYE_XY 15, -6
#define HELIX_CYCLE 1.5f
#define HELIX_SECONDS 1.2f
#define HELIX_HALF_WIDTH 19.0f
#define VAT_ORBIT 78.0f

enum { BODY_PART = 2, BEADS_TO_A_RUNG = 3, VAT_COUNT = 8 };

/* Two strands and their rungs, from each claw in turn, towards where the cat was as they began. */
static void spin_helix(Enemy *boss, int clock) {
    static const Volley BEAD = {BULLET_ROUND, {1, 1, 1}, 150};
    static const Volley RUNG = {BULLET_SMALL, {0, 1, 1}, 150};
    Battle *battle = boss->battle;
    int into = clock % ticks_of(HELIX_CYCLE);
    if (clock == 1 || into == 0) {
        boss->target = battle->cat.position;
    }
    int bead_ticks = (int)battle_pick(battle, 9, 4, 4);
    if (into % bead_ticks != 0 || into > ticks_of(HELIX_SECONDS)) {
        return;
    }
    Vec2 claw =
        vec2_add(boss->node->position, offset_on_side(vec2(CLAW_XY), by_turns(clock, HELIX_CYCLE)));
    float heading = heading_between(claw, boss->target);
    Vec2 across = heading_vector(heading + 90, HELIX_HALF_WIDTH * oscillate(into, HELIX_SECONDS));
    for (int strand = -1; strand <= 1; strand += 2) {
        bullets_fire(battle, &BEAD, vec2_advance(claw, across, (float)strand), heading, 1);
        if (into / bead_ticks % BEADS_TO_A_RUNG == 0) {
            bullets_fire(battle, &RUNG, vec2_advance(claw, across, (float)strand / 3), heading, 1);
        }
    }
}

static const Phase DOUBLE_HELIX = {
    .name = "Double Helix",
    .health = 500,
    .seconds = 20,
    .sway = 24,
    .sway_seconds = 9,
    .guns = GUNS(
        {0.5f, 0.75f, .muzzle = {0, -57}, .scatter = 8, .volley = {BULLET_RING, {3, 8, 9}, 96, 19}},
        {0.9f, 1.5f, .muzzle = {EYE_XY}, .paired = true, .aim = AIM_AT_CAT,
         .volley = {BULLET_NEEDLE, {0, 0, 2}, 130, 30, .rows = 3}}),
    .act = spin_helix,
};

static void lower_fences(Enemy *boss, int clock) {
    float every = battle_pick(boss->battle, 2.6f, 2.2f, 1.7f);
    if (on_beat(clock, 0.1f, every)) {
        float side = by_turns(clock, every);
        bool turns =
            boss->battle->difficulty == DIFFICULTY_HARD && clock / ticks_of(every) % 3 == 2;
        enemy_throw(boss, turns ? &TURNSTILE : &FENCE, offset_on_side(vec2(CLAW_XY), side),
                    vec2(-4 * side, -LAB_SPEED));
    }
}

static const Phase CONTAINMENT_FIELD = {
    .name = "Containment Field",
    .health = 430,
    .seconds = 20,
    .sway = 14,
    .sway_seconds = 7,
    .guns = GUNS({0.4f, 1.3f, 4, 0.13f, .muzzle = {EYE_XY}, .paired = true, .angle = -38, .step = 3,
                  .volley = {BULLET_ROUND, {0, 5, 5}, 125, 26, .seconds = 1.5f, .curl = 26}},
                 {0.4f, 1.5f, .muzzle = {EYE_XY}, .paired = true, .angle = -20,
                  .volley = {BULLET_ROUND, {4, 0, 0}, 125, 26}},
                 {1.6f, 1.8f, RAY_GUN, .volley = {BULLET_LARGE, {1, 1, 3}, 140, 20, .rows = 2}}),
    .act = lower_fences,
};

static void whirl_vats(Enemy *boss, int clock) {
    Enemies *enemies = &boss->battle->enemies;
    int whirling = 0;
    for (int i = 0; i < enemies->slots_used; i++) {
        Enemy *vat = &enemies->all[i];
        if (vat->kind == &VAT && vat->carrier == boss) {
            float out = progress_of(vat->clock, ticks_of(0.5f));
            float heading = 360.0f * (float)vat->rank / VAT_COUNT + 70 * seconds_of(clock);
            vat->seat = heading_vector(heading, VAT_ORBIT * out);
            vat->node->scale = vec2(out, out);
            whirling++;
        }
    }
    for (int rank = 0; rank < VAT_COUNT && whirling == 0 && on_beat(clock, 0.1f, 2); rank++) {
        Enemy *vat = enemy_spawn_rider(boss, &VAT, vec2(0, 0));
        if (vat) {
            vat->rank = rank;
            vat->node->scale = vec2(0, 0);
        }
    }
}

/* One shot splits, and its pieces split, and so do theirs: into 8, 24 or 27 needles. */
static const Volley NEUTRONS = {BULLET_NEEDLE, {2, 4, 3}, 125, 22};
static const Volley FRAGMENTS = {BULLET_ROUND,      {2, 2, 3},         130, 44, .seconds = 0.45f,
                                 .final_speed = 60, .burst = &NEUTRONS};
static const Volley HALVES = {BULLET_LARGE,      {2, 3, 3},          150, 62, .seconds = 0.55f,
                              .final_speed = 50, .burst = &FRAGMENTS};

static const Phase CHAIN_REACTION = {
    .name = "Chain Reaction",
    .health = 530,
    .seconds = 19,
    .sway = 44,
    .sway_seconds = 8,
    .guns = GUNS(
        {0.3f, 0.62f, RAY_GUN, .scatter = 14,
         .volley =
             {BULLET_HUGE, {1, 1, 1}, 110, .seconds = 0.4f, .final_speed = 40, .burst = &HALVES}}),
    .act = whirl_vats,
};

static void crack(Enemy *boss) {
    boss->battle->boss.parts[BODY_PART]->picture = &LAB_ART[LAB_BOSS_BODY_CRACKED];
}

/* The eyes' beams close like scissors but never meet, and then the ray gun fires between them. */
static void fire_rays(Enemy *boss, int clock) {
    Battle *battle = boss->battle;
    for (int side = -1; side <= 1 && on_beat(clock, 0.1f, 4.4f); side += 2) {
        beams_fire(boss, (Beam){.muzzle = offset_on_side(vec2(EYE_XY), (float)side),
                                .heading = -58 * (float)side,
                                .turn = battle_pick(battle, 17, 24, 25) * (float)side,
                                .width = 9,
                                .seconds = 1.9f});
    }
    if (on_beat(clock, 2.7f, 4.4f)) {
        Vec2 pivot = {0, -32};
        float aim = heading_between(vec2_add(boss->node->position, pivot), battle->cat.position);
        beams_fire(boss, (Beam){.muzzle = vec2_add(pivot, heading_vector(aim, 25)),
                                .heading = aim,
                                .width = battle_pick(battle, 22, 30, 36),
                                .seconds = 0.8f});
    }
}

static const Phase DEATH_RAY = {
    .name = "Death Ray",
    .health = 470,
    .seconds = 20,
    .sway = 20,
    .sway_seconds = 8.8f,
    .guns = GUNS({0.3f, 0.7f, .muzzle = {CLAW_XY}, .paired = true, .angle = 12, .swing = 12,
                  .swing_seconds = 3.1f, .volley = {BULLET_NEEDLE, {0, 8, 9}, 92, 19, .rows = 3}},
                 {0.3f, 0.7f, .muzzle = {CLAW_XY}, .alternates = true, .angle = 20, .scatter = 8,
                  .volley = {BULLET_NEEDLE, {7, 0, 0}, 120, 19}}),
    .begin = crack,
    .act = fire_rays,
};

static const BossPart PARTS[] = {
    {&LAB_ART[LAB_BOSS_ARM_LEFT], {-32, 4}, {0.9f, 0.62f}, PART_SWAYS, 14},
    {&LAB_ART[LAB_BOSS_ARM_RIGHT], {32, 4}, {0.1f, 0.62f}, PART_SWAYS, -14},
    [BODY_PART] = {&LAB_ART[LAB_BOSS_BODY], {0, 0}, {0.5f, 0.5f}},
    {&LAB_ART[LAB_BOSS_GUN], {0, -32}, {0.5f, 0.75f}, PART_AIMS},
    {&LAB_ART[LAB_BOSS_HEAD], {0, 36}, {0.5f, 0.2f}, PART_HEAD},
};

static const EnemyKind ROBOT = {.layer = LAYER_BOSS, .radius = 46, .share = 1};

const BossKind DR_DOG = {
    .name = "Dr. Dog",
    .title = "Not a Real Doctor",
    .portrait = &LAB_ART[LAB_BOSS_PORTRAIT],
    .body = &ROBOT,
    .parts = PARTS,
    .part_count = COUNT_OF(PARTS),
    .phases =
        PHASES(&DOUBLE_HELIX, &CONTAINMENT_FIELD, &CHAIN_REACTION, &DEATH_RAY, &ESCAPE_VELOCITY),
};
