#include "engine/view.h"

View view_fit(int window_width, int window_height) {
    Vec2 window = vec2(fmaxf((float)window_width, 1), fmaxf((float)window_height, 1));
    float scale = fminf(window.x / SCREEN_WIDTH, window.y / SCREEN_HEIGHT);
    Vec2 size = vec2(SCREEN_WIDTH * scale, SCREEN_HEIGHT * scale);
    return (View){scale, {(window.x - size.x) / 2, (window.y - size.y) / 2, size.x, size.y}};
}

Rect view_visible(const View *view) {
    Vec2 margin = vec2(view->viewport.x / view->scale, view->viewport.y / view->scale);
    return (Rect){-margin.x, -margin.y, SCREEN_WIDTH + 2 * margin.x, SCREEN_HEIGHT + 2 * margin.y};
}

Vec2 view_from_window(const View *view, Vec2 window_point) {
    return vec2((window_point.x - view->viewport.x) / view->scale,
                SCREEN_HEIGHT - (window_point.y - view->viewport.y) / view->scale);
}
