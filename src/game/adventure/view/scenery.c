#include "game/adventure/view/scenery.h"

#define PROP_MARGIN 100.0f /* half the tallest prop */
#define FIRST_PROP_HEIGHT 330.0f
#define MAX_DIMMING 70.0f

static float seconds_shown(const Backdrop *backdrop, const DrawList *list) {
    const Campaign *campaign = backdrop->campaign;
    return ((float)campaign->stage_ticks + battle_blend(&campaign->battle, list)) * TICK_SECONDS;
}

static Color shade_of(const Backdrop *backdrop) {
    uint8_t level = (uint8_t)(255 - MAX_DIMMING * backdrop->dimming);
    return (Color){level, level, level, 255};
}

/* It shakes only up and down, so that its sides never come into view. */
static void paint_ground(const Node *node, DrawList *list) {
    const Backdrop *backdrop = node->owner;
    if (!backdrop->field->visible) {
        return;
    }
    const Scenery *scenery = backdrop->scenery;
    float scrolled = seconds_shown(backdrop, list) * scenery->speed - backdrop->field->position.y;
    float y = SCREEN_HEIGHT / 2 - fmodf(scrolled + SCREEN_HEIGHT, SCREEN_HEIGHT);
    draw_picture(list, scenery->ground, vec2(CENTRE_X, y), 1, 0, shade_of(backdrop));
    draw_picture(list, scenery->ground, vec2(CENTRE_X, y + SCREEN_HEIGHT), 1, 0,
                 shade_of(backdrop));
}

static void draw_layer(DrawList *list, const PropLayer *layer, float seconds, Color shade) {
    float first_y = FIRST_PROP_HEIGHT - seconds * layer->speed;
    for (int i = (int)float_max(ceilf((-PROP_MARGIN - first_y) / layer->spacing), 0);; i++) {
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
    const Backdrop *backdrop = node->owner;
    if (!backdrop->field->visible) {
        return;
    }
    const Scenery *scenery = backdrop->scenery;
    float seconds = seconds_shown(backdrop, list);
    draw_layer(list, &scenery->far, seconds, shade_of(backdrop));
    draw_layer(list, &scenery->near, seconds, shade_of(backdrop));
    if (scenery->paint_weather) {
        scenery->paint_weather(list, seconds);
    }
}

void backdrop_init(Backdrop *backdrop, Node *parent, const Node *field, const Campaign *campaign) {
    *backdrop = (Backdrop){.campaign = campaign, .field = field};
    painter_add(parent, 0, paint_ground, backdrop)->scenery = true;
    painter_add(parent, 0, paint_props, backdrop);
}

void backdrop_tick(Backdrop *backdrop) {
    float change = backdrop->campaign->battle.boss.kind ? 0.02f : -0.02f;
    backdrop->dimming = float_clamp(backdrop->dimming + change, 0, 1);
}
