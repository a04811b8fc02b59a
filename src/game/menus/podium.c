#include "game/menus/podium.h"

#include "engine/memory.h"

#define SIZE ((Vec2){325, 270})

enum { STEPS, CAT, GOLD, SILVER, BRONZE, STAR };

static const Picture ART[] = {
    /* file, {width, height} in points */
    [STEPS] = {"art/menu/podium", {325, 195}}, [CAT] = {"art/moon/mascot", {112.5f, 125}},
    [GOLD] = {"art/ui/medal-1", {70, 70}},     [SILVER] = {"art/ui/medal-2", {55, 55}},
    [BRONZE] = {"art/ui/medal-3", {44, 44}},   [STAR] = {"art/ui/star", {30, 30}},
};

const Sheet PODIUM_SHEET = {ART, COUNT_OF(ART)};

/* From the centre. */
static const struct {
    int picture;
    Vec2 place;
    float scale;
} PARTS[] = {{STEPS, {0, -37.5f}, 1},  {CAT, {-4, 68}, 1},       {GOLD, {0, -62}, 1},
             {SILVER, {-98, -81}, 1},  {BRONZE, {98, -92}, 1},   {STAR, {-104, 36}, 1},
             {STAR, {-76, 104}, 0.6f}, {STAR, {-142, 82}, 0.5f}, {STAR, {92, 92}, 1},
             {STAR, {108, 12}, 0.7f},  {STAR, {144, 56}, 0.5f}};

void podium_draw(Rect area, DrawList *list) {
    float scale = fminf(fminf(area.width / SIZE.x, area.height / SIZE.y), 1);
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        Quad quad = quad_of(&ART[PARTS[i].picture],
                            vec2_add(rect_centre(area), vec2_scale(PARTS[i].place, scale)));
        quad.size = vec2_scale(quad.size, scale * PARTS[i].scale);
        draw_quad(list, quad);
    }
}
