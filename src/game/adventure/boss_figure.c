/* A boss's figure: its parts as child nodes, and how each one moves. */
#include "game/adventure/battle.h"

#include <assert.h>

#define WIDEST_AIM 70.0f
#define RECOIL_POINTS 6.0f
#define ANGRY_BELOW 0.35f

enum { FACE_CALM, FACE_ANGRY, FACE_HURT };

void boss_figure_build(Boss *boss) {
    assert(boss->kind->part_count <= MAX_BOSS_PARTS);
    for (int i = 0; i < boss->kind->part_count; i++) {
        const BossPart *part = &boss->kind->parts[i];
        boss->parts[i] = sprite_add(boss->enemy->node, 0, part->picture, part->offset);
        boss->parts[i]->anchor = part->pivot;
        boss->parts[i]->rotation = part->lean;
    }
}

static int face_of(const Boss *boss) {
    bool reeling = boss->state == BOSS_WINDING_UP && boss->phase > 0 && boss->clock < 40;
    if (reeling || boss->state == BOSS_FALLING) {
        return FACE_HURT;
    }
    bool cornered = boss->state == BOSS_ATTACKING &&
                    (boss->health < ANGRY_BELOW || !boss->kind->phases[boss->phase + 1]);
    return cornered || boss->state == BOSS_WINDING_UP ? FACE_ANGRY : FACE_CALM;
}

static void animate_part(const Boss *boss, const BossPart *part, Node *node) {
    const Enemy *enemy = boss->enemy;
    switch (part->motion) {
    case PART_STILL:
        break;
    case PART_SPINS:
        node->rotation += part->amount * TICK_SECONDS;
        break;
    case PART_SWAYS:
        node->rotation = part->lean + part->amount * oscillate(enemy->clock, 1.8f);
        break;
    case PART_PUFFS:
        node->scale.y = 1 + part->amount * oscillate(enemy->clock, 0.6f);
        node->scale.x = 2 - node->scale.y;
        break;
    case PART_AIMS: {
        Vec2 pivot = vec2_add(enemy->node->position, part->offset);
        float aim = heading_between(pivot, enemy->battle->cat.position);
        node->rotation =
            float_lerp(node->rotation, float_clamp(aim, -WIDEST_AIM, WIDEST_AIM), 0.3f);
        node->position = vec2_subtract(
            part->offset, heading_vector(node->rotation, RECOIL_POINTS * enemy->recoil));
        break;
    }
    case PART_HEAD:
        node->picture = part->picture + face_of(boss);
        node->position.y = part->offset.y + 1.5f * oscillate(enemy->clock, 1.1f);
        node->rotation = 3 * oscillate(enemy->clock, 2.7f);
        break;
    }
}

void boss_figure_animate(Boss *boss) {
    for (int i = 0; i < boss->kind->part_count; i++) {
        animate_part(boss, &boss->kind->parts[i], boss->parts[i]);
    }
    float swell = 0;
    if (boss->state == BOSS_WINDING_UP) {
        swell = 0.08f * sinf(PI * progress_of(boss->clock, WIND_UP_TICKS));
    }
    boss->enemy->node->scale = vec2(1 + swell, 1 + swell);
}
