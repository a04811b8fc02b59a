#include "platform/atlas_cache.h"

#include <assert.h>
#include <limits.h>

enum { UPLOAD_PIXELS_A_FRAME = 400000 };

static bool has_sheet(const Sheet *const *sheets, int count, const Sheet *sheet) {
    for (int i = 0; i < count; i++) {
        if (sheets[i] == sheet) {
            return true;
        }
    }
    return false;
}

static bool is_named(const DrawList *list, const Sheet *sheet) {
    return has_sheet(list->sheets, list->sheet_count, sheet) ||
           has_sheet(list->coming_sheets, list->coming_count, sheet);
}

/* Returns `count` if it has no atlas. */
static int index_of(const AtlasCache *cache, const Sheet *sheet) {
    int index = 0;
    while (index < cache->count && cache->atlases[index].sheet != sheet) {
        index++;
    }
    return index;
}

static bool is_sharp(const AtlasCache *cache, const Sheet *sheet) {
    int index = index_of(cache, sheet);
    return index < cache->count && cache->atlases[index].density == cache->density;
}

static void keep(AtlasCache *cache, Atlas *atlas, float density) {
    int index = index_of(cache, atlas->sheet);
    if (index < cache->count) {
        atlas_free(&cache->atlases[index]);
    } else {
        cache->count++;
    }
    atlas->density = density;
    cache->atlases[index] = *atlas;
    *atlas = (Atlas){0};
}

static void free_unnamed(AtlasCache *cache, const DrawList *list) {
    for (int i = cache->count - 1; i >= 0; i--) {
        if (!is_named(list, cache->atlases[i].sheet)) {
            atlas_free(&cache->atlases[i]);
            cache->atlases[i] = cache->atlases[--cache->count];
        }
    }
}

bool atlas_cache_load(AtlasCache *cache, RasterBatch *batch) {
    bool loaded = raster_batch_finish(batch);
    for (int i = 0; i < batch->sheet_count; i++) {
        Atlas atlas;
        loaded =
            loaded && atlas_begin(&atlas, cache->renderer, batch->sheets[i], batch->rasters[i]);
        if (loaded) {
            atlas_fill(&atlas, batch->rasters[i], INT_MAX);
            keep(cache, &atlas, batch->density);
        }
        raster_batch_release(batch, i);
    }
    return loaded;
}

static void end_work_ahead(AtlasCache *cache) {
    if (cache->ahead.sheet_count > 0) {
        raster_batch_cancel(&cache->ahead);
        raster_batch_finish(&cache->ahead);
        raster_batch_release(&cache->ahead, 0);
        atlas_free(&cache->unfinished);
        cache->ahead.sheet_count = 0;
    }
}

/* Waits for the sheet's thread, and uploads about that many pixels. */
static bool upload_ahead(AtlasCache *cache, int pixels) {
    RasterBatch *batch = &cache->ahead;
    Atlas *atlas = &cache->unfinished;
    if (!atlas->sheet &&
        !(raster_batch_finish(batch) &&
          atlas_begin(atlas, cache->renderer, batch->sheets[0], batch->rasters[0]))) {
        return false;
    }
    if (atlas_fill(atlas, batch->rasters[0], pixels)) {
        keep(cache, atlas, batch->density);
        end_work_ahead(cache);
    }
    return true;
}

static const Sheet *next_to_sharpen(const AtlasCache *cache, const DrawList *list) {
    for (int i = 0; i < list->sheet_count + list->coming_count; i++) {
        const Sheet *sheet =
            i < list->sheet_count ? list->sheets[i] : list->coming_sheets[i - list->sheet_count];
        if (!is_sharp(cache, sheet)) {
            return sheet;
        }
    }
    return NULL;
}

static bool work_ahead(AtlasCache *cache, const DrawList *list) {
    RasterBatch *batch = &cache->ahead;
    if (batch->sheet_count == 0) {
        const Sheet *sheet = next_to_sharpen(cache, list);
        if (sheet) {
            *batch = (RasterBatch){.assets = &cache->assets,
                                   .sheets = {sheet},
                                   .sheet_count = 1,
                                   .density = cache->density};
            raster_batch_begin(batch);
        }
        return true;
    }
    if (!raster_batch_is_ready(batch)) {
        return true;
    }
    if (batch->density != cache->density || !is_named(list, batch->sheets[0])) {
        end_work_ahead(cache);
        return true;
    }
    return upload_ahead(cache, UPLOAD_PIXELS_A_FRAME);
}

static bool is_lacking(const AtlasCache *cache, const Sheet *sheet, bool exact) {
    return exact ? !is_sharp(cache, sheet) : index_of(cache, sheet) == cache->count;
}

static bool load_lacking(AtlasCache *cache, const DrawList *list, bool exact) {
    RasterBatch batch = {.assets = &cache->assets, .density = cache->density};
    cache->waited = false;
    for (int i = 0; i < list->sheet_count; i++) {
        const Sheet *sheet = list->sheets[i];
        if (!is_lacking(cache, sheet, exact)) {
            continue;
        }
        cache->waited = true;
        bool is_begun = has_sheet(cache->ahead.sheets, cache->ahead.sheet_count, sheet);
        if (is_begun && !upload_ahead(cache, INT_MAX)) {
            return false;
        }
        if (is_lacking(cache, sheet, exact)) {
            batch.sheets[batch.sheet_count++] = sheet;
        }
    }
    if (batch.sheet_count == 0) {
        return true;
    }
    raster_batch_begin(&batch);
    return atlas_cache_load(cache, &batch);
}

bool atlas_cache_update(AtlasCache *cache, const DrawList *list, bool exact) {
    free_unnamed(cache, list);
    return load_lacking(cache, list, exact) && (exact || work_ahead(cache, list));
}

bool atlas_cache_is_busy(const AtlasCache *cache, const DrawList *list) {
    return cache->ahead.sheet_count > 0 || next_to_sharpen(cache, list);
}

const Region *atlas_cache_region(const AtlasCache *cache, const Picture *picture) {
    for (int i = 0; i < cache->count; i++) {
        const Sheet *sheet = cache->atlases[i].sheet;
        size_t index = ((uintptr_t)picture - (uintptr_t)sheet->pictures) / sizeof *picture;
        if (index < (size_t)sheet->count) {
            return &cache->atlases[i].regions[index];
        }
    }
    assert(false && "this picture's sheet was not named with draw_use_sheet");
    return NULL;
}

void atlas_cache_clear(AtlasCache *cache) {
    end_work_ahead(cache);
    while (cache->count > 0) {
        atlas_free(&cache->atlases[--cache->count]);
    }
}
