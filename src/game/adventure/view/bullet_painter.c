#include "game/adventure/view/painters.h"

#include "game/adventure/view/art.h"

enum { APPEAR_TICKS = 6 };

/* Each is a step lighter than the last, so that they differ to an eye that confuses their hues. */
const Color HUE_COLORS[HUE_COUNT] = {[HUE_VIOLET] = {104, 8, 216, 255},
                                     [HUE_PINK] = {224, 0, 104, 255},
                                     [HUE_BLUE] = {32, 144, 255, 255},
                                     [HUE_ORANGE] = {248, 142, 16, 255},
                                     [HUE_GREEN] = {140, 252, 20, 255}};

Color hue_light(Hue hue) {
    Color color = HUE_COLORS[hue];
    return (Color){(uint8_t)((2 * color.red + 255) / 3), (uint8_t)((2 * color.green + 255) / 3),
                   (uint8_t)((2 * color.blue + 255) / 3), 255};
}

/* The body takes the hue, and the core stays white. */
static const struct {
    int body, core, high_contrast;
} PICTURES[BULLET_KIND_COUNT] = {
    [BULLET_SMALL] = {ART_BULLET_SMALL, ART_BULLET_SMALL_CORE, ART_BULLET_SMALL_CONTRAST},
    [BULLET_ROUND] = {ART_BULLET_ROUND, ART_BULLET_ROUND_CORE, ART_BULLET_ROUND_CONTRAST},
    [BULLET_NEEDLE] = {ART_BULLET_NEEDLE, ART_BULLET_NEEDLE_CORE, ART_BULLET_NEEDLE_CONTRAST},
    [BULLET_STAR] = {ART_BULLET_STAR, ART_BULLET_STAR_CORE, ART_BULLET_STAR_CONTRAST},
    [BULLET_RING] = {ART_BULLET_RING, ART_BULLET_RING_CORE, ART_BULLET_RING_CONTRAST},
    [BULLET_LARGE] = {ART_BULLET_LARGE, ART_BULLET_LARGE_CORE, ART_BULLET_LARGE_CONTRAST},
    [BULLET_HUGE] = {ART_BULLET_HUGE, ART_BULLET_HUGE_CORE, ART_BULLET_HUGE_CONTRAST}};

static void draw_bullet(DrawList *list, const Bullet *bullet, float blend, bool high_contrast) {
    float rotation = 0;
    if (bullet->kind == BULLET_NEEDLE) {
        rotation = heading_between(bullet->position, bullet->previous);
    } else if (bullet->kind == BULLET_STAR) {
        rotation = 4 * ((float)bullet->age + blend);
    }
    float scale = float_lerp(1.5f, 1, progress_of(bullet->age, APPEAR_TICKS));
    Vec2 place = vec2_lerp(bullet->previous, bullet->position, blend);
    int top = high_contrast ? PICTURES[bullet->kind].high_contrast : PICTURES[bullet->kind].core;
    if (!high_contrast) {
        draw_picture(list, &ADVENTURE_ART[PICTURES[bullet->kind].body], place, scale, rotation,
                     HUE_COLORS[bullet->hue]);
    }
    draw_picture(list, &ADVENTURE_ART[top], place, scale, rotation, COLOR_WHITE);
}

/* Big ones go first, so that none hides a small one. */
void paint_bullets(const Node *node, DrawList *list) {
    const Effects *effects = node->owner;
    const Bullets *bullets = &effects->battle->bullets;
    float blend = battle_blend(effects->battle, list);
    for (int big = 1; big >= 0; big--) {
        for (int i = 0; i < bullets->count; i++) {
            if ((bullets->all[i].kind >= BULLET_LARGE) == big) {
                draw_bullet(list, &bullets->all[i], blend, *effects->high_contrast);
            }
        }
    }
}
