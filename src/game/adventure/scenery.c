#include "game/adventure/battle.h"

#define PROP_MARGIN 100.0f /* half the tallest prop */
#define FIRST_PROP_HEIGHT 330.0f
#define GLOOM_SHADE 70.0f

static float seconds_shown(const Battle *battle, const DrawList *list) {
    return ((float)battle->journey.stage_ticks + battle_blend(battle, list)) * TICK_SECONDS;
}

static Color shade_of(const Battle *battle) {
    uint8_t level = (uint8_t)(255 - GLOOM_SHADE * battle->effects.gloom);
    return (Color){level, level, level, 255};
}

/* It shakes only up and down, so that its sides never come into view. */
static void paint_ground(const Node *node, DrawList *list) {
    const Battle *battle = node->owner;
    if (!battle->field->visible) {
        return;
    }
    const Scenery *scenery = &battle->stage->scenery;
    float scrolled = seconds_shown(battle, list) * scenery->speed - battle->field->position.y;
    float y = SCREEN_HEIGHT / 2 - fmodf(scrolled + SCREEN_HEIGHT, SCREEN_HEIGHT);
    draw_picture(list, scenery->ground, vec2(CENTRE_X, y), 1, 0, shade_of(battle));
    draw_picture(list, scenery->ground, vec2(CENTRE_X, y + SCREEN_HEIGHT), 1, 0, shade_of(battle));
}

static void draw_layer(DrawList *list, const PropLayer *layer, float seconds, Color shade) {
    float first_y = FIRST_PROP_HEIGHT - seconds * layer->speed;
    for (int i = (int)larger(ceilf((-PROP_MARGIN - first_y) / layer->spacing), 0);; i++) {
        const Prop *prop = &layer->props[i % layer->count];
        Quad quad = quad_of(prop->picture, vec2(prop->x, first_y + (float)i * layer->spacing));
        if (quad.centre.y > SCREEN_HEIGHT + PROP_MARGIN) {
            return;
        }
        if (!prop->once || i < layer->count) {
            quad.size.x *= prop->mirrored ? -1 : 1;
            quad.color = shade;
            draw_quad(list, quad);
        }
    }
}

static void paint_props(const Node *node, DrawList *list) {
    const Battle *battle = node->owner;
    if (!battle->field->visible) {
        return;
    }
    const Scenery *scenery = &battle->stage->scenery;
    float seconds = seconds_shown(battle, list);
    draw_layer(list, &scenery->far, seconds, shade_of(battle));
    draw_layer(list, &scenery->near, seconds, shade_of(battle));
    if (scenery->paint_weather) {
        scenery->paint_weather(list, seconds);
    }
}

void scenery_init(Battle *battle) {
    Node *ground = node_add(battle->run->root, 0);
    ground->paint = paint_ground;
    ground->scenery = true;
    node_add(battle->run->root, 0)->paint = paint_props;
}
