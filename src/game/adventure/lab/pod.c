/* The end of Dr. Dog: his robot falls to pieces, and he flies figures of eight in his escape pod,
 * firing more as it fails. */
#include "game/adventure/lab/lab.h"

#include "engine/memory.h"
#include "game/adventure/battle.h"

#define MOON_GRAVITY 150.0f
#define LAP_SECONDS 7.0f
#define NOZZLE ((Vec2){0, -28})
#define SMOKE_COLOR ((Color){170, 160, 185, 150})

static void tumble(Enemy *wreck) {
    wreck->drift.y -= MOON_GRAVITY * TICK_SECONDS;
    wreck->node->scale = vec2_scale(wreck->node->scale, 0.992f);
    wreck->node->color = color_faded(COLOR_WHITE, 1 - progress_of(wreck->clock, ticks_of(2)));
}

#define WRECK .layer = LAYER_FLOOR, .body = BODY_GHOST, .act = tumble

static const struct {
    EnemyKind kind;
    Vec2 offset, drift;
} WRECKAGE[] = {
    {{&LAB_ART[LAB_BOSS_ARM_LEFT], WRECK, .spin = -220}, {-58, -4}, {-60, 60}},
    {{&LAB_ART[LAB_BOSS_ARM_RIGHT], WRECK, .spin = 260}, {58, -4}, {60, 40}},
    {{&LAB_ART[LAB_BOSS_BODY_CRACKED], WRECK, .spin = 50}, {0, 0}, {8, -50}},
    {{&LAB_ART[LAB_BOSS_GUN], WRECK, .spin = -400}, {0, -41}, {-30, -80}},
};

static const EnemyKind POD = {.layer = LAYER_BOSS, .radius = 28, .share = 1};

static void eject(Enemy *boss) {
    Battle *battle = boss->battle;
    for (int i = 0; i < battle->boss.kind->part_count; i++) {
        battle->boss.parts[i]->visible = false;
    }
    for (int i = 0; i < COUNT_OF(WRECKAGE); i++) {
        Vec2 place = vec2_add(boss->node->position, WRECKAGE[i].offset);
        Enemy *wreck = enemy_spawn(battle, &WRECKAGE[i].kind, place, 1);
        if (wreck) {
            wreck->drift = WRECKAGE[i].drift;
            effects_explode(battle, place, 22);
        }
    }
    boss->kind = &POD;
    sprite_add(boss->node, 0, &LAB_ART[LAB_BOSS_POD], vec2(0, 0));
    battle_sound(battle, SOUND_SIREN);
}

static void flee(Enemy *pod, int clock) {
    static const Volley EXHAUST = {BULLET_ROUND, {1, 2, 2}, 30, 50, .seconds = 1.6f, .fall = 70};
    static const Volley DISTRESS = {BULLET_NEEDLE, {0, 5, 7}, 150, 16, .rows = 3};
    Battle *battle = pod->battle;
    Vec2 lap = {80 * oscillate(clock, LAP_SECONDS), 34 * oscillate(clock, LAP_SECONDS / 2)};
    pod->node->position = vec2_advance(BOSS_HOME, lap, progress_of(clock, TICKS_PER_SECOND));
    pod->node->rotation = 0.2f * pod->velocity.x;

    Vec2 nozzle = vec2_add(pod->node->position, NOZZLE);
    if (on_beat(clock, 0.2f, 0.25f)) {
        bullets_fire(battle, &EXHAUST, nozzle, pod->node->rotation, 1);
    }
    if (battle->boss.health > 0.6f) {
        return;
    }
    if (on_beat(clock, 0, 1.3f)) {
        bullets_fire(battle, &DISTRESS, nozzle, heading_between(nozzle, battle->cat.position), 1);
    }
    if (on_beat(clock, 0, 0.1f)) {
        effects_add(battle, (Particle){.picture = ART_SMOKE,
                                       .position = vec2_add(pod->node->position, vec2(0, 26)),
                                       .velocity = {0, 70},
                                       .life = 36,
                                       .scale = 0.6f,
                                       .final_scale = 1.6f,
                                       .color = SMOKE_COLOR});
    }
}

const Phase ESCAPE_VELOCITY = {
    .name = "Escape Velocity",
    .health = 410,
    .seconds = 21,
    .guns = GUNS(
        {0.2f, 0.9f, .muzzle = {0, -28}, .alternates = true, .turn = 9,
         .volley =
             {BULLET_STAR, {22, 38, 46}, 180, .seconds = 1.1f, .final_speed = 90, .curl = 50}}),
    .begin = eject,
    .act = flee,
};
