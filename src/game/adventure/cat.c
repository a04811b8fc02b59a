#include "game/adventure/battle.h"

#include <meowstar/action.h>

#define FIGURE_RISE 8.0f /* puts the star on its back */
#define SIDE_MARGIN 8.0f
#define LOWEST 16.0f
#define HIGHEST 446.0f
#define MEOW_SPEED 760.0f
#define MEOW_DAMAGE 1.6f /* on each tick */
#define SHINE_COLOR ((Color){140, 235, 255, 255})
#define HURT_COLOR ((Color){255, 120, 100, 255})

enum { MEOW_TICKS = 54, MEOW_SHIELD_TICKS = 2 * TICKS_PER_SECOND, SHIELD_FADE_TICKS = 50 };

static void paint_shield(const Node *node, DrawList *list) {
    const Cat *cat = &((const Battle *)node->owner)->cat;
    if (cat->shield) {
        float left = progress_of(cat->shield, SHIELD_FADE_TICKS);
        float scale = 0.45f + 0.65f * left + 0.03f * oscillate(cat->shield, 0.5f);
        draw_picture(list, &ADVENTURE_ART[ART_BUBBLE], vec2(0, 4 * left), scale, 0, COLOR_WHITE);
    }
    if (cat->doom) {
        draw_picture(list, &ADVENTURE_ART[ART_RING], vec2(0, 0),
                     2 * progress_of(cat->doom, DOOM_TICKS), 0, HURT_COLOR);
    }
    float shine = progress_of(cat->shine, 8);
    draw_picture(list, &ADVENTURE_ART[ART_GLOW], vec2(0, 0), 1.1f, 0,
                 color_faded(SHINE_COLOR, shine));
    draw_picture(list, &ADVENTURE_ART[ART_RING], vec2(0, 0), 0.6f - 0.25f * shine, 0,
                 color_faded(SHINE_COLOR, cat->focused ? shine : 0));
    draw_picture(list, &ADVENTURE_ART[ART_HIT_STAR], vec2(0, 0), 0.85f + 0.25f * shine, 0,
                 COLOR_WHITE);
}

void cat_init(Battle *battle) {
    Cat *cat = &battle->cat;
    cat->node = node_add(battle->field, LAYER_CAT);
    cat->figure = cat_figure_add(cat->node, 0, vec2(0, FIGURE_RISE));
    cat->star = battle_add_painter(battle, LAYER_SIGNS, paint_shield);
    cat_move_to(cat, CAT_HOME, true);
    cat->swept_from = cat->position;
}

Vec2 cat_confine(Vec2 position) {
    return vec2(float_clamp(position.x, SIDE_MARGIN, SCREEN_WIDTH - SIDE_MARGIN),
                float_clamp(position.y, LOWEST, HIGHEST));
}

void cat_move_to(Cat *cat, Vec2 position, bool jump) {
    if (cat->gone) {
        return;
    }
    cat->position = cat_confine(position);
    cat->node->position = cat->position;
    cat->star->position = cat->position;
    if (jump) {
        node_jump_to(cat->node, cat->position);
        node_jump_to(cat->star, cat->position);
    }
}

void cat_hit(Battle *battle) {
    Cat *cat = &battle->cat;
    /* With no bomb there is nothing to wait for. The tick of the hit counts one off. */
    cat->doom = cat->bombs > 0 ? DOOM_TICKS + 1 : 1;
    cat->node->color = HURT_COLOR;
    battle_sound(battle, SOUND_HURT);
}

void cat_touch(Battle *battle, const Shape *shape) {
    const Cat *cat = &battle->cat;
    if (!cat_is_exposed(cat)) {
        return;
    }
    /* Walks back along the cat's way, each stride as long as is sure to be clear. */
    Vec2 point = cat->position;
    for (;;) {
        float clearance = shape_distance(shape, point) - CAT_RADIUS;
        if (clearance <= 0) {
            cat_hit(battle);
            return;
        }
        if (clearance >= vec2_distance(point, cat->swept_from)) {
            return;
        }
        point = vec2_approach(point, cat->swept_from, larger(clearance, 1));
    }
}

void cat_bomb(Battle *battle) {
    Cat *cat = &battle->cat;
    if (cat->bombs == 0 || cat->meow || cat->gone) {
        return;
    }
    cat->bombs--;
    cat->bombs_used++;
    cat->doom = 0;
    cat->node->color = COLOR_WHITE;
    cat->meow = MEOW_TICKS;
    cat->meow_centre = cat->position;
    cat->shield = cat->shield > MEOW_SHIELD_TICKS ? cat->shield : MEOW_SHIELD_TICKS;
    battle->boss.flawless = false;
    battle->beams.count = 0;
    effects_meow(battle, cat->position);
}

static void spread_meow(Battle *battle) {
    Cat *cat = &battle->cat;
    cat->meow--;
    Circle reach = {cat->meow_centre, MEOW_SPEED * seconds_of(MEOW_TICKS - cat->meow)};
    bullets_clear(battle, reach, false);
    for (int i = 0; i < battle->enemies.slots_used; i++) {
        Enemy *enemy = &battle->enemies.all[i];
        /* A boss of many parts is hurt once. */
        if (enemy->kind && (enemy->kind->share == 0 || enemy == battle->boss.enemy) &&
            vec2_distance(enemy->node->position, reach.centre) < reach.radius) {
            enemy_damage(enemy, MEOW_DAMAGE);
        }
    }
}

static void tumble_away(Cat *cat) {
    cat->gone = true;
    cat->star->visible = false;
    node_run(cat->node, ROTATE_BY(1.6f, 900));
    node_run(cat->node, SEQUENCE(EASE_OUT(MOVE_BY(0.35f, 0, 40)), EASE_IN(MOVE_BY(1.1f, 0, -560))));
}

static void lose_life(Battle *battle) {
    Cat *cat = &battle->cat;
    cat->lives_lost++;
    cat->node->color = COLOR_WHITE;
    battle->boss.flawless = false;
    battle->chain = (Chain){0};
    battle_cease_fire(battle, false);
    effects_cat_hurt(battle, cat->position);
    if (cat->lives == 0) {
        tumble_away(cat);
        return;
    }
    cat->lives--;
    cat->power = int_clamp(cat->power - 1, 1, MAX_POWER);
    cat->bombs = int_clamp(cat->bombs, BOMBS_A_LIFE, MAX_BOMBS);
    cat->shield = HIT_SHIELD_TICKS;
    node_run(cat->figure.body, EASE_OUT(ROTATE_BY(0.5f, 360)));
}

void cat_tick(Battle *battle) {
    Cat *cat = &battle->cat;
    float sideways = cat->position.x - cat->swept_from.x;
    cat_figure_lean(&cat->figure, (sideways > 0.5f) - (sideways < -0.5f));
    cat->figure.node->rotation =
        float_lerp(cat->figure.node->rotation, float_clamp(2.5f * sideways, -10, 10), 0.3f);
    cat->swept_from = cat->position;

    cat->shield -= cat->shield > 0;
    cat->shine -= cat->shine > 0;
    if (cat->focused) {
        cat_notice_danger(cat);
    }
    if (cat->meow) {
        spread_meow(battle);
    }
    if (cat->doom && --cat->doom == 0) {
        lose_life(battle);
    }
}
