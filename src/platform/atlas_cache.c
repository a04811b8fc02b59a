#include "platform/atlas_cache.h"

#include <assert.h>

enum { CHUNK_PIXELS = 400000 };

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

static void keep(AtlasCache *cache, Atlas *atlas) {
    int index = index_of(cache, atlas->sheet);
    if (index < cache->count) {
        atlas_free(&cache->atlases[index]);
    } else {
        cache->count++;
    }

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
        loaded = loaded && atlas_begin(&atlas, cache->renderer, batch->assets, batch->sheets[i],
                                       batch->density);
        if (loaded) {
            atlas_fill(&atlas, batch->rasters[i], batch->sheets[i]->count);
            keep(cache, &atlas);
        }
        raster_batch_release(batch, i);
    }
    return loaded;
}

static void end_work_ahead(AtlasCache *cache) {
    if (cache->unfinished.sheet) {
        raster_batch_cancel(&cache->ahead);
        raster_batch_finish(&cache->ahead);
        raster_batch_release(&cache->ahead, 0);
        atlas_free(&cache->unfinished);
    }
}

static void begin_chunk(AtlasCache *cache) {
    const Atlas *atlas = &cache->unfinished;
    Sheet *chunk = &cache->chunk;
    assert(atlas->sheet);
    *chunk = (Sheet){.pictures = atlas->sheet->pictures + atlas->filled};
    for (int pixels = 0;
         pixels < CHUNK_PIXELS && atlas->filled + chunk->count < atlas->sheet->count;
         chunk->count++) {
        SDL_Point size =
            picture_raster_size(&cache->assets, &chunk->pictures[chunk->count], atlas->density);
        pixels += size.x * size.y;
    }
    cache->ahead = (RasterBatch){
        .assets = &cache->assets, .sheets = {chunk}, .sheet_count = 1, .density = atlas->density};
    raster_batch_begin(&cache->ahead);
}

/* Waits for the chunk if it must, and then begins the next or keeps the finished atlas. */
static bool finish_chunk(AtlasCache *cache) {
    Atlas *atlas = &cache->unfinished;
    if (!raster_batch_finish(&cache->ahead)) {
        return false;
    }
    atlas_fill(atlas, cache->ahead.rasters[0], cache->chunk.count);
    raster_batch_release(&cache->ahead, 0);
    if (atlas->filled < atlas->sheet->count) {
        begin_chunk(cache);
    } else {
        keep(cache, atlas);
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
    Atlas *atlas = &cache->unfinished;
    if (!atlas->sheet) {
        const Sheet *sheet = next_to_sharpen(cache, list);
        if (sheet && !atlas_begin(atlas, cache->renderer, &cache->assets, sheet, cache->density)) {
            return false;
        }
        if (sheet) {
            begin_chunk(cache);
        }
        return true;
    }
    if (!raster_batch_is_ready(&cache->ahead)) {
        return true;
    }
    if (atlas->density != cache->density || !is_named(list, atlas->sheet)) {
        end_work_ahead(cache);
        return true;
    }
    return finish_chunk(cache);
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
        while (cache->unfinished.sheet == sheet) {
            if (!finish_chunk(cache)) {
                return false;
            }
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
    return cache->unfinished.sheet || next_to_sharpen(cache, list);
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
