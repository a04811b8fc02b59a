#include "platform/window_size.h"

/* The rest is left for a title bar. */
enum { ROOM_PERCENT = 93 };

/* The sizes are multiples of these. At heights that are multiples of 30, art is rasterised at
 * exactly the size that it is drawn. */
static const SDL_Point LANDSCAPE_STEP = {160, 90}, PORTRAIT_STEP = {20, 30};

bool window_size_suits(SDL_Point size, SDL_Point room) {
    return SDL_min(size.x, size.y) >= WINDOW_MIN_SIDE && size.x <= room.x && size.y <= room.y;
}

SDL_Point window_size_to_fill(SDL_Point room) {
    SDL_Point step = room.x > room.y ? LANDSCAPE_STEP : PORTRAIT_STEP;
    int across = room.x * ROOM_PERCENT / 100 / step.x;
    int down = room.y * ROOM_PERCENT / 100 / step.y;
    int steps = SDL_max(1, SDL_min(across, down));
    return (SDL_Point){steps * step.x, steps * step.y};
}

SDL_Point window_size_of_shape(Vec2 shape, SDL_Point room) {
    float scale = fminf((float)room.x / shape.x, (float)room.y / shape.y) * ROOM_PERCENT / 100;
    /* Art is rasterised at whole sixteenths of a pixel to the point, and is sharpest at that size.
     */
    scale = fmaxf(floorf(scale * 16), 1) / 16;
    return (SDL_Point){(int)ceilf(shape.x * scale), (int)ceilf(shape.y * scale)};
}
