#include "game/ui/layout.h"

#define NARROWEST_SIDE 155.0f
#define WIDEST_SIDE 267.0f
#define SHELF_HEIGHT 38.0f

Layout layout_of(Rect visible) {
    bool wide = -visible.x >= NARROWEST_SIDE;
    float side = wide ? fminf(-visible.x, WIDEST_SIDE) : 0;
    return (Layout){.wide = wide,
                    .shelf = -visible.y >= SHELF_HEIGHT ? SHELF_HEIGHT : 0,
                    .left = {-side, 0, side, SCREEN_HEIGHT},
                    .right = {SCREEN_WIDTH, 0, side, SCREEN_HEIGHT},
                    .page = {-side, 0, SCREEN_WIDTH + 2 * side, SCREEN_HEIGHT}};
}

Rect rect_inset(Rect rect, float across, float up) {
    return (Rect){rect.x + across, rect.y + up, rect.width - 2 * across, rect.height - 2 * up};
}
