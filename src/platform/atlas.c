#include "platform/atlas.h"

#include "engine/memory.h"
#include "platform/raster_batch.h"
#include <stdlib.h>

/* The rasteriser's rounding can leave a channel a step short of 255. */
#define NEARLY_OPAQUE 0xfc000000U
#define NEARLY_WHITE 0xfcfcfcfcU

enum { MAX_PAGE_SIDE = 8192 };

/* A picture's place in the atlas. One that flashes has a white copy to its right. */
typedef struct Slot {
    int picture;
    int page;
    SDL_Rect area;
    bool opaque;
} Slot;

int atlas_page_limit(SDL_Renderer *renderer) {
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    int limit = SDL_min(info.max_texture_width, info.max_texture_height);
    return limit > 0 ? SDL_min(limit, MAX_PAGE_SIDE) : MAX_PAGE_SIDE;
}

/* Whether every pixel has all of `bits`. */
static bool all_pixels_have(const SDL_Surface *surface, uint32_t bits) {
    const uint32_t *pixels = surface->pixels;
    for (int i = 0; i < surface->w * surface->h; i++) {
        if ((pixels[i] & bits) != bits) {
            return false;
        }
    }
    return true;
}

static bool is_opaque_backdrop(const Picture *picture, const SDL_Surface *surface) {
    return picture->size.x >= SCREEN_WIDTH && picture->size.y >= SCREEN_HEIGHT / 2 &&
           all_pixels_have(surface, NEARLY_OPAQUE);
}

static int tallest_first(const void *first, const void *second) {
    const Slot *a = first;
    const Slot *b = second;
    return a->area.h != b->area.h ? b->area.h - a->area.h : a->picture - b->picture;
}

static int choose_width(const Slot *slots, int count, int limit) {
    double area = 0;
    int widest = 0;
    for (int i = 0; i < count; i++) {
        if (!slots[i].opaque) {
            area += (double)slots[i].area.w * slots[i].area.h;
            widest = SDL_max(widest, slots[i].area.w);
        }
    }
    return SDL_min(limit, SDL_max(widest, (int)(SDL_sqrt(area) * 1.2)));
}

/* Packs the slots in rows, tallest first. Returns the number of pages, and each one's size in
 * `sizes`. */
static int pack(Slot *slots, int count, int limit, SDL_Point sizes[ATLAS_MAX_PAGES]) {
    qsort(slots, (size_t)count, sizeof *slots, tallest_first);
    int width = choose_width(slots, count, limit);
    int page_count = 0;
    int shelf_page = -1;
    SDL_Point next = {0, 0};
    for (Slot *slot = slots; slot < slots + count; slot++) {
        if (!slot->opaque && shelf_page >= 0 && next.x + slot->area.w > width) {
            next = (SDL_Point){0, sizes[shelf_page].y};
        }
        if (slot->opaque || shelf_page < 0 || next.y + slot->area.h > limit) {
            SDL_assert_release(page_count < ATLAS_MAX_PAGES);
            slot->page = page_count++;
            if (!slot->opaque) {
                shelf_page = slot->page;
                next = (SDL_Point){0, 0};
            }
        }
        if (!slot->opaque) {
            slot->page = shelf_page;
            slot->area.x = next.x;
            slot->area.y = next.y;
            next.x += slot->area.w;
        }
        SDL_Point *size = &sizes[slot->page];
        size->x = SDL_max(size->x, slot->area.x + slot->area.w);
        size->y = SDL_max(size->y, slot->area.y + slot->area.h);
    }
    return page_count;
}

/* Copies a surface to the page, and returns its area without the border. */
static SDL_Rect upload(SDL_Texture *page, const SDL_Surface *surface, int x, int y) {
    SDL_UpdateTexture(page, &(SDL_Rect){x, y, surface->w, surface->h}, surface->pixels,
                      surface->pitch);
    return (SDL_Rect){x + RASTER_BORDER, y + RASTER_BORDER, surface->w - 2 * RASTER_BORDER,
                      surface->h - 2 * RASTER_BORDER};
}

static void fill_region(Atlas *atlas, const Slot *slot, const Raster *raster) {
    SDL_Surface *surface = raster->surface;
    Region *region = &atlas->regions[slot->picture];
    *region = (Region){.texture = atlas->pages[slot->page],
                       .stretch = raster->stretch,
                       .centred = raster->centred,
                       .opaque = slot->opaque,
                       .blank = all_pixels_have(surface, NEARLY_WHITE)};
    region->pixels = upload(region->texture, surface, slot->area.x, slot->area.y);
    if (atlas->sheet->pictures[slot->picture].flashes) {
        uint32_t *pixels = surface->pixels;
        for (int i = 0; i < surface->w * surface->h; i++) {
            pixels[i] |= 0x00ffffffU;
        }
        region->white_pixels =
            upload(region->texture, surface, slot->area.x + surface->w, slot->area.y);
    }
}

static bool build_pages(Atlas *atlas, SDL_Renderer *renderer, const Raster *rasters) {
    const Sheet *sheet = atlas->sheet;
    Slot *slots = atlas->slots = memory_allocate(sheet->count, sizeof *slots);
    for (int i = 0; i < sheet->count; i++) {
        const SDL_Surface *surface = rasters[i].surface;
        int copies = sheet->pictures[i].flashes ? 2 : 1;
        slots[i] = (Slot){.picture = i,
                          .area = {0, 0, surface->w * copies, surface->h},
                          .opaque = is_opaque_backdrop(&sheet->pictures[i], surface)};
    }
    SDL_Point sizes[ATLAS_MAX_PAGES] = {{0}};
    int page_count = pack(slots, sheet->count, atlas_page_limit(renderer), sizes);

    bool made = true;
    for (int i = 0; i < page_count && made; i++) {
        atlas->pages[i] = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                            SDL_TEXTUREACCESS_STATIC, sizes[i].x, sizes[i].y);
        made =
            atlas->pages[i] && SDL_SetTextureScaleMode(atlas->pages[i], SDL_ScaleModeLinear) == 0;
        atlas->page_count += atlas->pages[i] != NULL;
    }
    return made;
}

bool atlas_begin(Atlas *atlas, SDL_Renderer *renderer, const Sheet *sheet, const Raster *rasters) {
    *atlas = (Atlas){.sheet = sheet, .regions = memory_allocate(sheet->count, sizeof(Region))};
    if (!build_pages(atlas, renderer, rasters)) {
        atlas_free(atlas);
        return false;
    }
    return true;
}

bool atlas_fill(Atlas *atlas, Raster *rasters, int pixels) {
    while (atlas->filled < atlas->sheet->count) {
        if (pixels <= 0) {
            return false;
        }
        const Slot *slot = &atlas->slots[atlas->filled++];
        Raster *raster = &rasters[slot->picture];
        fill_region(atlas, slot, raster);
        SDL_FreeSurface(raster->surface);
        raster->surface = NULL;
        pixels -= slot->area.w * slot->area.h;
    }
    return true;
}

void atlas_free(Atlas *atlas) {
    free(atlas->slots);
    for (int i = 0; i < atlas->page_count; i++) {
        SDL_DestroyTexture(atlas->pages[i]);
    }
    free(atlas->regions);
    *atlas = (Atlas){0};
}
