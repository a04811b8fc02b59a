#include "game/art/night_sky.h"

#include <meowstar/draw.h>

static const Picture SKY = {"art/sky/sky", {SCREEN_WIDTH, SCREEN_HEIGHT}, .skin_file = "bg.png"};

const Sheet NIGHT_SKY_SHEET = {&SKY, 1};

/* The sky goes on to the window's edges. Mirrored, each copy joins the last without a seam. */
static void paint_beyond(const Node *node, DrawList *list) {
    (void)node;
    int columns = (int)ceilf(-list->visible.x / SCREEN_WIDTH);
    int rows = (int)ceilf(-list->visible.y / SCREEN_HEIGHT);
    for (int row = -rows; row <= rows; row++) {
        for (int column = -columns; column <= columns; column++) {
            Quad quad = quad_of(&SKY, vec2(((float)column + 0.5f) * SCREEN_WIDTH,
                                           ((float)row + 0.5f) * SCREEN_HEIGHT));
            quad.size.x *= column % 2 ? -1 : 1;
            if (row != 0 || column != 0) {
                draw_quad(list, quad);
            }
        }
    }
}

Node *night_sky_add(Node *parent, int z, float bottom) {
    Node *sky = sprite_add(parent, z, &SKY, vec2(0, bottom));
    sky->anchor = vec2(0, 0);
    sky->wide = true;
    sky->paint = paint_beyond;
    return sky;
}
