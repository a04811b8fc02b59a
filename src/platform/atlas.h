/* A sheet's pictures packed into textures, nearly always one, so that SDL can batch them. */
#ifndef PLATFORM_ATLAS_H
#define PLATFORM_ATLAS_H

#include "platform/picture_file.h"

typedef struct Region {
    SDL_Texture *texture;
    SDL_Rect pixels;
    SDL_Rect white_pixels; /* the white copy of a picture that flashes */
    Vec2 stretch;          /* as in Raster */
    bool centred;
    bool opaque; /* a backdrop with a texture to itself, which needs no blending */
    bool blank;  /* plain white, to be tinted */
} Region;

enum { ATLAS_MAX_PAGES = 16 };

typedef struct Atlas {
    const Sheet *sheet;
    float density;
    struct Slot *slots; /* where each picture goes */
    int filled;         /* slots so far */
    Region *regions;    /* one for each picture */
    SDL_Texture *pages[ATLAS_MAX_PAGES];
    int page_count;
} Atlas;

/* Makes empty textures with room for `rasters`, one for each picture. */
bool atlas_begin(Atlas *atlas, SDL_Renderer *renderer, const Sheet *sheet, const Raster *rasters);

/* Moves pictures from `rasters` to the textures, until about that many pixels have gone. Returns
 * true once all are there. */
bool atlas_fill(Atlas *atlas, Raster *rasters, int pixels);

void atlas_free(Atlas *atlas);

/* The longest side that a texture may have. */
int atlas_page_limit(SDL_Renderer *renderer);

#endif
