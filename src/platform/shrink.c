#include "platform/shrink.h"

#include <stdbool.h>

static void premultiply_alpha(const SDL_Surface *surface, bool undo) {
    uint32_t *pixels = surface->pixels;
    for (int i = 0; i < surface->w * surface->h; i++) {
        uint32_t alpha = pixels[i] >> 24;
        uint32_t result = alpha << 24;
        for (int shift = 0; shift < 24 && alpha > 0; shift += 8) {
            uint32_t channel = pixels[i] >> shift & 0xff;
            result |= SDL_min(255, undo ? channel * 255 / alpha : channel * alpha / 255) << shift;
        }
        pixels[i] = result;
    }
}

/* Shrinks by halves, because one large linear step would skip pixels. Alpha is premultiplied, or
 * the colour of transparent pixels would darken the edges. */
SDL_Surface *surface_shrink(SDL_Surface *surface, int width, int height) {
    if (!surface || (surface->w <= width && surface->h <= height)) {
        return surface;
    }
    premultiply_alpha(surface, false);
    while (surface && (surface->w > width || surface->h > height)) {
        SDL_Surface *smaller = SDL_CreateRGBSurfaceWithFormat(
            0, SDL_min(surface->w, SDL_max(width, surface->w / 2)),
            SDL_min(surface->h, SDL_max(height, surface->h / 2)), 32, SDL_PIXELFORMAT_ARGB8888);
        if (smaller) {
            SDL_SoftStretchLinear(surface, NULL, smaller, NULL);
        }
        SDL_FreeSurface(surface);
        surface = smaller;
    }
    if (surface) {
        premultiply_alpha(surface, true);
    }
    return surface;
}
