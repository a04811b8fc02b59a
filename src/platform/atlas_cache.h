/* Keeps an atlas for each sheet that a frame uses or expects, and frees the others.
 *
 * A frame waits only for a sheet that it uses and that has no atlas at all. The rest is done ahead,
 * one sheet at a time: a thread rasterises a few of its pictures, a frame moves them into
 * the texture, and so on, which keeps both frames and memory small. So after a resize the old atlas
 * is drawn until the new one is whole. Failures leave their cause in SDL_GetError. */
#ifndef PLATFORM_ATLAS_CACHE_H
#define PLATFORM_ATLAS_CACHE_H

#include "platform/atlas.h"
#include "platform/raster_batch.h"

typedef struct AtlasCache {
    SDL_Renderer *renderer;
    Assets assets;
    float density; /* the pixels per point that atlases should have */
    Atlas atlases[2 * DRAW_MAX_SHEETS];
    int count;

    Atlas unfinished;  /* the one being made ahead, if it has a sheet */
    Sheet chunk;       /* its pictures that are being rasterised */
    RasterBatch ahead; /* of that chunk */
    bool waited;       /* the last update had to */
} AtlasCache;

/* Gives every sheet that the list uses an atlas. With `exact` they are all at the right density,
 * however long that takes; without it, a step of the work ahead is done too. */
bool atlas_cache_update(AtlasCache *cache, const DrawList *list, bool exact);

/* True while more updates with this list would have work to do. */
bool atlas_cache_is_busy(const AtlasCache *cache, const DrawList *list);

/* Finishes a batch and keeps its sheets. */
bool atlas_cache_load(AtlasCache *cache, RasterBatch *batch);

/* For a picture on a sheet that the last update's list used. */
const Region *atlas_cache_region(const AtlasCache *cache, const Picture *picture);

void atlas_cache_clear(AtlasCache *cache);

#endif
