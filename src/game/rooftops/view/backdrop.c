#include "game/rooftops/view/backdrop.h"

#include "game/rooftops/view/art.h"
#include <meowstar/draw.h>
#include <meowstar/random.h>

/* Each layer starts where the one before it stops being solid, so that little is drawn twice. */
#define SKY_BOTTOM 190.0f
#define FAR_SKYLINE_BOTTOM 130.0f
#define STARS_BOTTOM 290.0f
#define HUD_BOTTOM 424.0f /* stars behind the HUD are kept faint */
#define MOON_POSITION ((Vec2){238, 384})

enum { STAR_COUNT = 44, STAR_SEED = 12 };

static void paint_stars(const Node *node, DrawList *list) {
    (void)node;
    Random random = {STAR_SEED};
    for (int i = 0; i < STAR_COUNT; i++) {
        float x = random_between(&random, 5, SCREEN_WIDTH - 5);
        float y = random_between(&random, STARS_BOTTOM, SCREEN_HEIGHT - 5);
        float brightness = random_between(&random, 0, y > HUD_BOTTOM ? 0.3f : 1);
        Quad star = quad_of(&ROOF_ART[ROOF_TWINKLE], vec2(x, y));
        star.size = vec2_scale(star.size, 0.25f + 0.6f * brightness * brightness * brightness);
        star.color.opacity = (uint8_t)float_lerp(120, 255, brightness);
        draw_quad(list, star);
    }
}

/* A layer repeats every screen, and wraps before it has slid a whole one. */
static void draw_repeated(DrawList *list, RoofPicture name, Vec2 corner, float scale) {
    Vec2 size = vec2_scale(ROOF_ART[name].size, scale);
    for (int copy = 0; copy < 2; copy++) {
        Rect place = {corner.x + (float)copy * SCREEN_WIDTH, corner.y, size.x, size.y};
        Quad quad = quad_of(&ROOF_ART[name], rect_centre(place));
        quad.size = size;
        draw_quad(list, quad);
    }
}

static void paint_clouds(const Node *node, DrawList *list) {
    (void)node;
    draw_repeated(list, ROOF_CLOUD, vec2(20, 384), 0.75f);
    draw_repeated(list, ROOF_CLOUD, vec2(160, 340), 1);
}

static void paint_far_skyline(const Node *node, DrawList *list) {
    (void)node;
    draw_repeated(list, ROOF_SKYLINE_FAR, vec2(0, FAR_SKYLINE_BOTTOM), 1);
}

static void paint_near_skyline(const Node *node, DrawList *list) {
    (void)node;
    draw_repeated(list, ROOF_SKYLINE_NEAR, vec2(0, 0), 1);
}

static const struct {
    void (*paint)(const Node *node, DrawList *list);
    float parallax; /* its speed as a fraction of the street's */
} LAYERS[BACKDROP_LAYERS] = {
    {.paint = paint_clouds, .parallax = 0.03f},
    {.paint = paint_far_skyline, .parallax = 0.1f},
    {.paint = paint_near_skyline, .parallax = 0.3f},
};

void roof_backdrop_init(RoofBackdrop *backdrop, Node *parent) {
    Node *sky = sprite_add(parent, 0, &ROOF_ART[ROOF_SKY], vec2(0, SKY_BOTTOM));
    sky->anchor = vec2(0, 0);
    sky->size = vec2(SCREEN_WIDTH, SCREEN_HEIGHT - SKY_BOTTOM);
    sky->scenery = true;
    Node *stars = node_add(parent, 0);
    stars->paint = paint_stars;
    stars->scenery = true;
    sprite_add(parent, 0, &ROOF_ART[ROOF_MOON], MOON_POSITION);
    for (int i = 0; i < BACKDROP_LAYERS; i++) {
        backdrop->layers[i] = node_add(parent, 0);
        backdrop->layers[i]->paint = LAYERS[i].paint;
        backdrop->layers[i]->scenery = true;
    }
}

void roof_backdrop_scroll(const RoofBackdrop *backdrop, float distance) {
    for (int i = 0; i < BACKDROP_LAYERS; i++) {
        Node *layer = backdrop->layers[i];
        layer->position.x -= distance * LAYERS[i].parallax;
        if (layer->position.x <= -SCREEN_WIDTH) {
            node_shift(layer, vec2(SCREEN_WIDTH, 0));
        }
    }
}
