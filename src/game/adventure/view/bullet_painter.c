#include "game/adventure/view/painters.h"

#include "game/adventure/view/art.h"

enum { APPEAR_TICKS = 6 };

/* Each is a step lighter than the last, so that they differ to an eye that confuses their hues.
 * The green leans to blue, since such an eye sees a purer one as yellow, as it does the orange. */
const Color HUE_COLORS[HUE_COUNT] = {[HUE_VIOLET] = {104, 8, 216, 255},
                                     [HUE_PINK] = {224, 0, 104, 255},
                                     [HUE_BLUE] = {32, 144, 255, 255},
                                     [HUE_ORANGE] = {248, 142, 16, 255},
                                     [HUE_GREEN] = {84, 255, 176, 255}};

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

static void draw_part(DrawList *list, const Bullet *bullet, float blend, int picture, Color color) {
    float rotation = 0;
    if (bullet->kind == BULLET_NEEDLE) {
        rotation = heading_between(bullet->position, bullet->previous);
    } else if (bullet->kind == BULLET_STAR) {
        rotation = 4 * ((float)bullet->age + blend);
    }
    draw_picture(list, &ADVENTURE_ART[picture],
                 vec2_lerp(bullet->previous, bullet->position, blend),
                 float_lerp(1.5f, 1, progress_of(bullet->age, APPEAR_TICKS)), rotation, color);
}

/* The cores go over all the bodies, or the rims of a crowd would make one black blot. */
static void draw_bullets(DrawList *list, const Effects *effects, bool big) {
    const Bullets *bullets = &effects->battle->bullets;
    const Bullet *end = bullets->all + bullets->count;
    float blend = battle_blend(effects->battle, list);
    for (const Bullet *bullet = bullets->all; bullet != end; bullet++) {
        if ((bullet->kind >= BULLET_LARGE) != big) {
            continue;
        }
        if (*effects->high_contrast) {
            draw_part(list, bullet, blend, PICTURES[bullet->kind].high_contrast, COLOR_WHITE);
        } else {
            draw_part(list, bullet, blend, PICTURES[bullet->kind].body, HUE_COLORS[bullet->hue]);
        }
    }
    for (const Bullet *bullet = bullets->all; bullet != end; bullet++) {
        if ((bullet->kind >= BULLET_LARGE) == big && !*effects->high_contrast) {
            draw_part(list, bullet, blend, PICTURES[bullet->kind].core, COLOR_WHITE);
        }
    }
}

/* Big ones go first, so that none hides a small one. */
void paint_bullets(const Node *node, DrawList *list) {
    draw_bullets(list, node->owner, true);
    draw_bullets(list, node->owner, false);
}
