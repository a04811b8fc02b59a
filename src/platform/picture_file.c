#include "platform/picture_file.h"

#include "platform/files.h"
#include <SDL_image.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#if !SDL_IMAGE_VERSION_ATLEAST(2, 6, 0)
#error "SDL2_image 2.6 or later is needed, to draw SVG at any size"
#endif

enum { MAX_SVG_BYTES = 1 << 20, MAX_PNG_BYTES = 32 << 20, MAX_SKIN_SIDE = 4096 };

static SDL_Surface *to_argb(SDL_Surface *surface) {
    SDL_Surface *converted =
        surface ? SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(surface);
    return converted;
}

static SDL_Surface *decode_svg(const char *text, size_t length, int height) {
    /* SDL_image would draw half of a file that was cut short, and say nothing. */
    if (!strstr(text, "</svg>")) {
        SDL_SetError("it is not a whole SVG file");
        return NULL;
    }
    SDL_RWops *stream = SDL_RWFromConstMem(text, (int)length);
    SDL_Surface *surface = IMG_LoadSizedSVG_RW(stream, 0, height);
    SDL_RWclose(stream);
    /* SDL_image's rounding adds an empty row to some sizes. */
    if (surface && surface->h > height) {
        surface->h = height;
        SDL_SetClipRect(surface, NULL);
    }
    return to_argb(surface);
}

static uint32_t big_endian_at(const char *bytes) {
    uint32_t value = 0;
    memcpy(&value, bytes, sizeof value);
    return SDL_SwapBE32(value);
}

static SDL_Surface *decode_png(const char *bytes, size_t length) {
    enum { WIDTH_AT = 16, HEIGHT_AT = 20, HEADER_SIZE = 24 };
    if (length < HEADER_SIZE || memcmp(bytes, "\x89PNG", 4) != 0) {
        SDL_SetError("it is not a PNG file");
        return NULL;
    }
    if (big_endian_at(bytes + WIDTH_AT) > MAX_SKIN_SIDE ||
        big_endian_at(bytes + HEIGHT_AT) > MAX_SKIN_SIDE) {
        SDL_SetError("it is larger than %d x %d pixels", MAX_SKIN_SIDE, MAX_SKIN_SIDE);
        return NULL;
    }
    return to_argb(IMG_LoadTyped_RW(SDL_RWFromConstMem(bytes, (int)length), 1, "PNG"));
}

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
static SDL_Surface *shrink_to(SDL_Surface *surface, int width, int height) {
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

static bool fail_to_load(const char *path) {
    char cause[256];
    SDL_strlcpy(cause, SDL_GetError(), sizeof cause);
    SDL_SetError("cannot load %s: %s", path, cause);
    return false;
}

static int pixels(float points, float density) {
    return SDL_max(1, (int)SDL_lroundf(points * density));
}

static bool find_skin_file(const Assets *assets, const Picture *picture, char path[PATH_SIZE]) {
    if (!assets->skin_folder || !picture->skin_file) {
        return false;
    }
    SDL_snprintf(path, PATH_SIZE, "%s/%s", assets->skin_folder, picture->skin_file);
    return file_exists(path);
}

static bool load_skin(const char *path, const Picture *picture, float density, Raster *raster) {
    Vec2 size = picture->skin_size.x > 0 ? picture->skin_size : picture->size;
    size_t length = 0;
    char *bytes = file_read(path, MAX_PNG_BYTES, &length);
    SDL_Surface *surface = bytes ? decode_png(bytes, length) : NULL;
    free(bytes);
    *raster =
        (Raster){shrink_to(surface, pixels(size.x, density), pixels(size.y, density)),
                 .stretch = {size.x / picture->size.x, size.y / picture->size.y}, .centred = true};
    return raster->surface || fail_to_load(path);
}

bool picture_rasterise(const Assets *assets, const Picture *picture, float density,
                       Raster *raster) {
    char path[PATH_SIZE];
    if (find_skin_file(assets, picture, path)) {
        return load_skin(path, picture, density, raster);
    }
    SDL_snprintf(path, PATH_SIZE, "%s/%s.svg", assets->folder, picture->file);
    int height = pixels(picture->size.y, density);
    size_t length = 0;
    char *text = file_read(path, MAX_SVG_BYTES, &length);
    *raster = (Raster){.surface = text ? decode_svg(text, length, height) : NULL};
    free(text);
    if (!raster->surface) {
        return fail_to_load(path);
    }
    float exact_width = picture->size.x * (float)height / picture->size.y;
    if (fabsf((float)raster->surface->w - exact_width) > 2 + exact_width / 8) {
        SDL_FreeSurface(raster->surface);
        raster->surface = NULL;
        SDL_SetError("it is not the shape of %g x %g", (double)picture->size.x,
                     (double)picture->size.y);
        return fail_to_load(path);
    }
    /* SDL_image's rounding adds an empty column to some sizes, which would show as a seam between
     * tiles. */
    raster->surface->w = SDL_min(raster->surface->w, (int)SDL_ceilf(exact_width - 0.01f));
    raster->stretch = vec2((float)raster->surface->w / exact_width, 1);
    return true;
}

bool skin_check(const Assets *assets, const Sheet *const *sheets) {
    if (!folder_exists(assets->skin_folder)) {
        SDL_SetError("the skin %s is not a folder", assets->skin_folder);
        return false;
    }
    for (; *sheets; sheets++) {
        for (int i = 0; i < (*sheets)->count; i++) {
            const Picture *picture = &(*sheets)->pictures[i];
            char path[PATH_SIZE];
            Raster raster = {0};
            if (find_skin_file(assets, picture, path) && !load_skin(path, picture, 1, &raster)) {
                return false;
            }
            SDL_FreeSurface(raster.surface);
        }
    }
    return true;
}
