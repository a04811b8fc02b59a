#include "game/adventure/view/cat_view.h"

#include "game/adventure/rules/hits.h"
#include "game/adventure/view/art.h"
#include <meowstar/action.h>

#define FIGURE_RISE 8.0f /* puts the star on its back */
#define SHINE_COLOR ((Color){140, 235, 255, 255})
#define HURT_COLOR ((Color){255, 120, 100, 255})

enum { SHIELD_FADE_TICKS = 50, SHINE_TICKS = 12 };

static void paint_star(const Node *node, DrawList *list) {
    const CatView *view = node->owner;
    const Cat *cat = &view->battle->cat;
    const Vec2 centre = {0, 0};
    if (cat->shield_ticks) {
        float left = progress_of(cat->shield_ticks, SHIELD_FADE_TICKS);
        float scale = 0.45f + 0.65f * left + 0.03f * oscillate(cat->shield_ticks, 0.5f);
        draw_picture(list, &ADVENTURE_ART[ART_BUBBLE], vec2(0, 4 * left), scale, 0, COLOR_WHITE);
    }
    if (cat->deathbomb_ticks) {
        draw_picture(list, &ADVENTURE_ART[ART_RING], centre,
                     2 * progress_of(cat->deathbomb_ticks, DEATHBOMB_TICKS), 0, HURT_COLOR);
    }
    float shine = progress_of(view->shine_ticks, 8);
    draw_picture(list, &ADVENTURE_ART[ART_GLOW], centre, 1.1f, 0, color_faded(SHINE_COLOR, shine));
    draw_picture(list, &ADVENTURE_ART[ART_RING], centre, 0.6f - 0.25f * shine, 0,
                 color_faded(SHINE_COLOR, cat->focused ? shine : 0));
    draw_picture(list, &ADVENTURE_ART[ART_HIT_STAR], centre, 0.85f + 0.25f * shine, 0, COLOR_WHITE);
}

void cat_view_init(CatView *view, Node *field, const Battle *battle) {
    *view = (CatView){.battle = battle, .last_x = battle->cat.position.x};
    view->node = node_add(field, LAYER_CAT);
    view->figure = cat_figure_add(view->node, 0, vec2(0, FIGURE_RISE));
    view->star = painter_add(field, LAYER_MARKERS, paint_star, view);
    cat_view_jump(view);
}

void cat_view_jump(CatView *view) {
    if (!view->battle->cat.is_out) {
        node_jump_to(view->node, view->battle->cat.position);
        node_jump_to(view->star, view->battle->cat.position);
    }
}

static bool bullet_is_near(const Battle *battle) {
    for (int i = 0; i < battle->bullets.count; i++) {
        Circle near = bullet_circle(&battle->bullets.all[i]);
        near.radius = 2 * (near.radius + GRAZE_DISTANCE + CAT_RADIUS);
        if (circles_meet(near, (Circle){battle->cat.position, 0})) {
            return true;
        }
    }
    return false;
}

void cat_view_tick(CatView *view) {
    const Cat *cat = &view->battle->cat;
    if (view->battle->steering.following) {
        cat_view_jump(view);
    } else if (!cat->is_out) {
        view->node->position = cat->position;
        view->star->position = cat->position;
    }
    view->node->color = cat->deathbomb_ticks ? HURT_COLOR : COLOR_WHITE;

    float sideways = cat->position.x - view->last_x;
    view->last_x = cat->position.x;
    cat_figure_lean(&view->figure, (sideways > 0.5f) - (sideways < -0.5f));
    view->figure.node->rotation =
        float_lerp(view->figure.node->rotation, float_clamp(2.5f * sideways, -10, 10), 0.3f);

    view->shine_ticks -= view->shine_ticks > 0;
    if (cat->focused || bullet_is_near(view->battle)) {
        view->shine_ticks = SHINE_TICKS;
    }
}

void cat_view_lose_life(CatView *view) {
    if (view->battle->cat.is_out) {
        view->star->visible = false;
        node_run(view->node, ROTATE_BY(1.6f, 900));
        node_run(view->node,
                 SEQUENCE(EASE_OUT(MOVE_BY(0.35f, 0, 40)), EASE_IN(MOVE_BY(1.1f, 0, -560))));
    } else {
        node_run(view->figure.body, EASE_OUT(ROTATE_BY(0.5f, 360)));
    }
}
