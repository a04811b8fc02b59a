/* Admiral Bulldog. His phases teach the three ways to dodge: step between the ranks, keep time with
 * something large, and hold a lane while watching for what is aimed. */
#include "game/adventure/harbour/harbour.h"

#include "engine/memory.h"
#include "game/adventure/battle.h"

#define CANNON .muzzle = {0, -22}, .barrel = 27, .aim = AIM_AT_CAT
#define HAWSE ((Vec2){-34, -16})
#define CHAIN_LENGTH 235.0f
#define LINK_LENGTH 8.0f
#define SWING_DEGREES 36.0f
#define SWING_SECONDS 4.4f

enum { STOWED_ANCHOR_PART = 2 };

static const Phase BROADSIDE = {
    .name = "Broadside",
    .health = 720,
    .seconds = 27,
    .sway = 46,
    .sway_seconds = 8,
    .guns = GUNS({0.1f, 1.3f, 3, 0.13f, .muzzle = {24, -19}, .alternates = true, .angle = -16,
                  .scatter = 1, .volley = {BULLET_ROUND, {5, 8, 10}, 100, 13, .sides = 1}},
                 {1.8f, 2.6f, CANNON, .volley = {BULLET_HUGE, {1, 1, 3}, 135, 26}},
                 {1.8f, 2.6f, CANNON, .volley = {BULLET_SMALL, {0, 2, 4}, 95, 12, .rows = 3}}),
};

static void paint_chain(const Node *node, DrawList *list) {
    const Enemy *anchor = node->owner;
    Vec2 ring = {node->size.x / 2, node->size.y / 2 + 16};
    float length = vec2_distance(anchor->seat, HAWSE) - 16;
    for (int link = 0; (float)link * LINK_LENGTH < length; link++) {
        draw_picture(list, &HARBOUR_ART[HARBOUR_CHAIN],
                     vec2(ring.x, ring.y + (float)link * LINK_LENGTH), 1, 0, COLOR_WHITE);
    }
}

/* It is paid out slowly, and leaves a wake of bubbles that hang before they drift apart. */
static void swing_anchor(Enemy *anchor) {
    static const Volley WAKE = {BULLET_RING, {2, 3, 5}, 14, .seconds = 1.6f, .final_speed = 70};
    float length = float_lerp(26, CHAIN_LENGTH, progress_of(anchor->clock, ticks_of(3.5f)));
    anchor->node->rotation = -8 - SWING_DEGREES * oscillate(anchor->clock, SWING_SECONDS);
    anchor->seat = vec2_add(HAWSE, heading_vector(anchor->node->rotation, length));
    if (on_beat(anchor->clock, 1.6f, 0.3f)) {
        bullets_fire(anchor->battle, &WAKE, anchor->node->position, 2.1f * (float)anchor->clock, 1);
    }
    if (on_beat(anchor->clock, SWING_SECONDS / 4, SWING_SECONDS / 2)) {
        battle_sound(anchor->battle, SOUND_CLANK);
    }
}

static const EnemyKind ANCHOR = {
    .picture = &HARBOUR_ART[HARBOUR_ANCHOR],
    .layer = LAYER_MACHINES,
    .body = BODY_ARMOURED,
    .radius = 19,
    .act = swing_anchor,
    .paint = paint_chain,
};

static void drop_anchor(Enemy *boss) {
    boss->battle->boss.parts[STOWED_ANCHOR_PART]->visible = false;
    enemy_spawn_rider(boss, &ANCHOR, vec2_add(HAWSE, vec2(0, -26)));
}

static const Phase ANCHORS_AWEIGH = {
    .name = "Anchors Aweigh",
    .health = 720,
    .seconds = 27,
    .sway = 16,
    .sway_seconds = SWING_SECONDS,
    .guns = GUNS({1.5f, 2.2f, 3, 0.2f, CANNON, .volley = {BULLET_LARGE, {1, 1, 3}, 140, 28}},
                 {0.4f, 2.2f, .muzzle = {40, 45}, .alternates = true, .scatter = 8,
                  .volley = {BULLET_SMALL, {0, 18, 28}, 90}}),
    .begin = drop_anchor,
};

static void stow_anchor(Enemy *boss) {
    boss->battle->boss.parts[STOWED_ANCHOR_PART]->visible = true;
}

static const Volley STAR_SHELL = {BULLET_STAR, {6, 10, 15}, 80, .petals = 5};

static const Phase FULL_STEAM_AHEAD = {
    .name = "Full Steam Ahead",
    .health = 820,
    .seconds = 28,
    .sway = 30,
    .sway_seconds = 9,
    .guns = GUNS({0.1f, 0.2f, .muzzle = {55, -12}, .paired = true, .turn = 47,
                  .volley = {BULLET_NEEDLE, {3, 4, 6}, 105, .seconds = 1.2f, .curl = -24}},
                 {2, 2.8f, CANNON,
                  .volley = {BULLET_HUGE,
                             {1, 1, 2},
                             150,
                             50,
                             .seconds = 1,
                             .final_speed = 30,
                             .burst = &STAR_SHELL}}),
    .begin = stow_anchor,
};

static const BossPart PARTS[] = {
    {&HARBOUR_ART[HARBOUR_BOSS_FUNNEL], {-40, 8}, {0.5f, 0.04f}, PART_PUFFS, 0.07f},
    {&HARBOUR_ART[HARBOUR_BOSS_FUNNEL], {40, 8}, {0.5f, 0.04f}, PART_PUFFS, -0.07f},
    [STOWED_ANCHOR_PART] =
        {&HARBOUR_ART[HARBOUR_BOSS_ANCHOR], {-34, -13}, {0.5f, 0.95f}, PART_SWAYS, 12},
    {&HARBOUR_ART[HARBOUR_BOSS_BODY], {0, 0}, {0.5f, 0.5f}},
    {&HARBOUR_ART[HARBOUR_BOSS_WHEEL], {-55, -12}, {0.5f, 0.5f}, PART_SPINS, -130},
    {&HARBOUR_ART[HARBOUR_BOSS_WHEEL], {55, -12}, {0.5f, 0.5f}, PART_SPINS, 130},
    {&HARBOUR_ART[HARBOUR_BOSS_HEAD], {0, 36}, {0.5f, 0.43f}, PART_HEAD},
    {&HARBOUR_ART[HARBOUR_BOSS_CANNON], {0, -22}, {0.5f, 0.68f}, PART_AIMS},
};

static const EnemyKind BODY = {.layer = LAYER_BOSS, .half_size = {58, 26}, .share = 1};

const BossKind ADMIRAL_BULLDOG = {
    .name = "Admiral Bulldog",
    .title = "Terror of the Shallow End",
    .portrait = &HARBOUR_ART[HARBOUR_BOSS_PORTRAIT],
    .body = &BODY,
    .parts = PARTS,
    .part_count = COUNT_OF(PARTS),
    .phases = PHASES(&BROADSIDE, &ANCHORS_AWEIGH, &FULL_STEAM_AHEAD),
};
