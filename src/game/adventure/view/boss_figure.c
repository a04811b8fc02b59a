#include "game/adventure/view/boss_figure.h"

#include "game/adventure/view/boss_damage.h"
#include "game/adventure/view/emitters.h"
#include "game/adventure/view/fall.h"
#include <assert.h>

#define CHARGE_COLOR ((Color){255, 215, 130, 200})
#define MAX_AIM_DEGREES 70.0f
#define RECOIL_POINTS 6.0f
#define ANGRY_BELOW_HEALTH 0.35f

enum { HURT_FACE_TICKS = 40, BARK_TICK = 36, CHARGE_RING_TICKS = 16 };

void boss_figure_build(Figure *figure) {
    assert(figure->look->part_count <= MAX_FIGURE_PARTS);
    for (int i = 0; i < figure->look->part_count; i++) {
        const Part *part = &figure->look->parts[i];
        Vec2 place = vec2_advance(part->offset, figure->node->size, 0.5f);
        figure->parts[i] = sprite_add(figure->node, 0, part->picture, place);
        figure->parts[i]->anchor = part->pivot;
        figure->parts[i]->rotation = part->lean;
    }
}

static const Picture *face_of(const Boss *boss, const Part *head) {
    bool reeling =
        boss->state == BOSS_WINDING_UP && boss->phase > 0 && boss->clock < HURT_FACE_TICKS;
    if (reeling || boss->state == BOSS_FALLING) {
        return head->hurt;
    }
    bool cornered = boss->state == BOSS_ATTACKING &&
                    (boss->health < ANGRY_BELOW_HEALTH || boss_is_in_last_phase(boss));
    return cornered || boss->state == BOSS_WINDING_UP ? head->angry : head->picture;
}

static void animate_part(const Figure *figure, const Part *part, Node *node) {
    const Enemy *enemy = figure->enemy;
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
        float aim = heading_between(pivot, enemy_aim_point(enemy));
        node->rotation =
            float_lerp(node->rotation, float_clamp(aim, -MAX_AIM_DEGREES, MAX_AIM_DEGREES), 0.3f);
        node->position = vec2_subtract(
            part->offset, heading_vector(node->rotation, RECOIL_POINTS * figure->recoil));
        break;
    }
    case PART_HEAD:
        node->picture = face_of(&enemy->battle->boss, part);
        node->position.y = part->offset.y + 1.5f * oscillate(enemy->clock, 1.1f);
        node->rotation = 3 * oscillate(enemy->clock, 2.7f);
        break;
    }
}

static void wind_up(const Figure *figure, const Boss *boss) {
    float swell = 1 + 0.08f * sinf(PI * progress_of(boss->clock, WIND_UP_TICKS));
    figure->node->scale = vec2(swell, swell);
    if (boss->clock % CHARGE_RING_TICKS == 1 && boss->clock < WIND_UP_TICKS - CHARGE_RING_TICKS) {
        emit_ring(figure->effects, figure->node->position, 110, 14, CHARGE_COLOR);
    }
}

void boss_figure_animate(Figure *figure) {
    const Boss *boss = &figure->enemy->battle->boss;
    for (int i = 0; i < figure->look->part_count; i++) {
        animate_part(figure, &figure->look->parts[i], figure->parts[i]);
    }
    figure->node->scale = vec2(1, 1);
    boss_show_damage(figure);
    if (boss->state == BOSS_ARRIVING && boss->clock == BARK_TICK) {
        play_sound(figure->effects, SOUND_BARK);
    } else if (boss->state == BOSS_WINDING_UP) {
        wind_up(figure, boss);
    } else if (boss->state == BOSS_FALLING && figure->look->fall) {
        figure->look->fall->animate(figure, boss->clock);
    }
}
