#include "game/adventure/view/painters.h"

#include "engine/memory.h"
#include "game/adventure/view/art.h"
#include "game/adventure/view/cat_view.h"
#include "game/adventure/view/strokes.h"

#define FULL_SIZE_RADIUS 110.0f

enum { PAW_PRINTS = 16 };

static const struct {
    float lag, width; /* points; the lag is behind the front */
    Color color;
} BANDS[] = {
    {8, 19, {42, 98, 216, 255}},      {7, 13, {90, 214, 255, 255}}, {4, 5, {255, 255, 255, 255}},
    {58, 9, {232, 132, 16, 255}},     {58, 6, {255, 226, 60, 255}}, {84, 4.5f, {42, 98, 216, 255}},
    {84, 2.5f, {255, 255, 255, 255}},
};

/* Its front is where the rules have it, so bullets go as it reaches them. */
void paint_bomb(const Node *node, DrawList *list) {
    const CatView *view = node->owner;
    if (!view->cat->bomb_ticks) {
        return;
    }
    Circle front = cat_bomb_area(view->cat);
    front.radius += BOMB_SPEED * TICK_SECONDS * (battle_blend(view->effects->battle, list) - 1);
    float scale = float_clamp(front.radius / FULL_SIZE_RADIUS, 0, 1);
    for (int i = 0; i < COUNT_OF(BANDS); i++) {
        draw_ring(list, (Circle){front.centre, front.radius - BANDS[i].lag * scale},
                  BANDS[i].width * scale, BANDS[i].color);
    }
    int paws = front.radius > 2 * FULL_SIZE_RADIUS ? 2 * PAW_PRINTS : PAW_PRINTS;
    for (int i = 0; i < paws; i++) {
        float heading = 360 * (float)i / (float)paws + front.radius / 30;
        Vec2 place = vec2_add(front.centre, heading_vector(heading, front.radius - 35 * scale));
        draw_picture(list, &ADVENTURE_ART[ART_PAW_PRINT], place, scale, heading + 180, COLOR_WHITE);
    }
}
