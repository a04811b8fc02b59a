#include "game/adventure/view/painters.h"

#include "game/adventure/view/art.h"

enum { APPEAR_TICKS = 6 };

static const int PICTURES[BULLET_KIND_COUNT] = {
    [BULLET_SMALL] = ART_BULLET_SMALL,   [BULLET_ROUND] = ART_BULLET_ROUND,
    [BULLET_NEEDLE] = ART_BULLET_NEEDLE, [BULLET_STAR] = ART_BULLET_STAR,
    [BULLET_RING] = ART_BULLET_RING,     [BULLET_LARGE] = ART_BULLET_LARGE,
    [BULLET_HUGE] = ART_BULLET_HUGE};

static void draw_bullet(DrawList *list, const Bullet *bullet, float blend) {
    float rotation = 0;
    if (bullet->kind == BULLET_NEEDLE) {
        rotation = heading_between(bullet->position, bullet->previous);
    } else if (bullet->kind == BULLET_STAR) {
        rotation = 4 * ((float)bullet->age + blend);
    }
    float scale = float_lerp(1.5f, 1, progress_of(bullet->age, APPEAR_TICKS));
    draw_picture(list, &ADVENTURE_ART[PICTURES[bullet->kind]],
                 vec2_lerp(bullet->previous, bullet->position, blend), scale, rotation,
                 COLOR_WHITE);
}

/* Big ones go first, so that none hides a small one. */
void paint_bullets(const Node *node, DrawList *list) {
    const Battle *battle = node->owner;
    const Bullets *bullets = &battle->bullets;
    for (int big = 1; big >= 0; big--) {
        for (int i = 0; i < bullets->count; i++) {
            if ((bullets->all[i].kind >= BULLET_LARGE) == big) {
                draw_bullet(list, &bullets->all[i], battle_blend(battle, list));
            }
        }
    }
}
