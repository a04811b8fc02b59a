/* A sheet's pictures packed into textures, nearly always one, so that SDL can batch them. */
#ifndef PLATFORM_ATLAS_H
#define PLATFORM_ATLAS_H

#include "platform/picture_file.h"

typedef struct Region {
    SDL_Texture *texture;
    Vec2 texel;       /* a pixel's size, where the whole texture is 1 x 1 */
    SDL_Point corner; /* of its room in the texture */
    SDL_Rect pixels;
    SDL_Rect white_pixels; /* the white copy of a picture that flashes */
    Vec2 stretch;          /* as in Raster */
    bool centred;
    Outline outline;
    bool alone;  /* in its texture */
    bool opaque; /* a backdrop, which needs no blending */
    bool blank;  /* plain white, to be tinted */
} Region;

enum { ATLAS_MAX_PAGES = 16 };

typedef struct Atlas {
    const Sheet *sheet;
    float density;
    int filled;      /* pictures so far */
    Region *regions; /* one for each picture */
    SDL_Texture *pages[ATLAS_MAX_PAGES];
    int page_count;
} Atlas;

/* Makes empty textures, with room for each of the sheet's pictures at that density. */
bool atlas_begin(Atlas *atlas, SDL_Renderer *renderer, const Assets *assets, const Sheet *sheet,
                 float density);

/* Copies the next `count` pictures to the textures. */
void atlas_fill(Atlas *atlas, const Raster *rasters, int count);

void atlas_free(Atlas *atlas);

/* The longest side that a texture may have. */
int atlas_page_limit(SDL_Renderer *renderer);

#endif
