#include "platform/canvas.h"

#include "engine/view.h"
#include "platform/blit.h"
#include <assert.h>

/* In steps of a sixteenth, the 320 x 480 screen is always a whole number of pixels, so backdrops
 * tile. */
#define DENSITY_STEP (1.0f / 16)
#define MIN_DENSITY 0.5f
#define MAX_DENSITY 8.0f
#define MAX_PICTURE_SIDE 680.0f /* points */

enum { MAX_SIDE_TILES = 6, SIDE_BRIGHTNESS = 100 };

void canvas_init(Canvas *canvas, SDL_Renderer *renderer, const Assets *assets) {
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    *canvas = (Canvas){.renderer = renderer,
                       .assets = *assets,
                       .software = (info.flags & SDL_RENDERER_SOFTWARE) != 0};
}

bool canvas_init_off_screen(Canvas *canvas, int width, int height, const Assets *assets) {
    SDL_Surface *memory =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = memory ? SDL_CreateSoftwareRenderer(memory) : NULL;
    if (!renderer) {
        SDL_FreeSurface(memory);
        return false;
    }
    canvas_init(canvas, renderer, assets);
    canvas->memory = memory;
    return true;
}

void canvas_drop_textures(Canvas *canvas) {
    while (canvas->atlas_count > 0) {
        atlas_free(&canvas->atlases[--canvas->atlas_count]);
    }
}

void canvas_free(Canvas *canvas) {
    canvas_drop_textures(canvas);
    SDL_DestroyRenderer(canvas->renderer);
    SDL_FreeSurface(canvas->memory);
}

static SDL_Point output_size(const Canvas *canvas) {
    SDL_Point size = {1, 1};
    SDL_GetRendererOutputSize(canvas->renderer, &size.x, &size.y);
    return size;
}

Rect canvas_visible(const Canvas *canvas) {
    SDL_Point size = output_size(canvas);
    View view = view_fit(size.x, size.y);
    return view_visible(&view);
}

float canvas_density_for(SDL_Point size, float max_density) {
    float wanted = view_fit(size.x, size.y).scale;
    wanted = float_clamp(wanted, MIN_DENSITY, fminf(max_density, MAX_DENSITY));
    return ceilf(wanted / DENSITY_STEP) * DENSITY_STEP;
}

void canvas_fit_density(Canvas *canvas) {
    float max_density = (float)atlas_page_limit(canvas->renderer) / MAX_PICTURE_SIDE;
    float density = canvas_density_for(output_size(canvas), max_density);
    canvas->fitted = true;
    if (density != canvas->density) {
        canvas->density = density;
        canvas_drop_textures(canvas);
    }
}

static bool is_in_use(const DrawList *list, const Sheet *sheet) {
    for (int i = 0; i < list->sheet_count; i++) {
        if (list->sheets[i] == sheet) {
            return true;
        }
    }
    return false;
}

static bool is_loaded(const Canvas *canvas, const Sheet *sheet) {
    for (int i = 0; i < canvas->atlas_count; i++) {
        if (canvas->atlases[i].sheet == sheet) {
            return true;
        }
    }
    return false;
}

bool canvas_load(Canvas *canvas, RasterBatch *batch) {
    bool loaded = raster_batch_finish(batch);
    canvas->density = batch->density;
    for (int i = 0; i < batch->sheet_count; i++) {
        loaded = loaded && atlas_build(&canvas->atlases[canvas->atlas_count], canvas->renderer,
                                       batch->sheets[i], batch->rasters[i]);
        canvas->atlas_count += loaded;
        raster_batch_release(batch, i);
    }
    return loaded;
}

static bool load_used_sheets(Canvas *canvas, const DrawList *list) {
    for (int i = canvas->atlas_count - 1; i >= 0; i--) {
        if (!is_in_use(list, canvas->atlases[i].sheet)) {
            atlas_free(&canvas->atlases[i]);
            canvas->atlases[i] = canvas->atlases[--canvas->atlas_count];
        }
    }
    RasterBatch batch = {.assets = &canvas->assets, .density = canvas->density};
    for (int i = 0; i < list->sheet_count; i++) {
        if (!is_loaded(canvas, list->sheets[i])) {
            batch.sheets[batch.sheet_count++] = list->sheets[i];
        }
    }
    canvas->loaded_a_sheet = batch.sheet_count > 0;
    if (batch.sheet_count == 0) {
        return true;
    }
    raster_batch_begin(&batch);
    return canvas_load(canvas, &batch);
}

static const Region *region_of(const Canvas *canvas, const Picture *picture) {
    for (int i = 0; i < canvas->atlas_count; i++) {
        const Sheet *sheet = canvas->atlases[i].sheet;
        size_t index = ((uintptr_t)picture - (uintptr_t)sheet->pictures) / sizeof *picture;
        if (index < (size_t)sheet->count) {
            return &canvas->atlases[i].regions[index];
        }
    }
    assert(false && "this picture's sheet was not named with draw_use_sheet");
    return NULL;
}

static Quad as_side_scenery(Quad quad, int column, int row) {
    /* Mirrored, each copy joins the last without a seam. */
    if (column % 2 && !quad.picture->repeats_across) {
        quad.centre.x = SCREEN_WIDTH - quad.centre.x;
        quad.size.x = -quad.size.x;
        quad.rotation = -quad.rotation;
    }
    if (row % 2) {
        quad.centre.y = SCREEN_HEIGHT - quad.centre.y;
        quad.size.y = -quad.size.y;
        quad.rotation = -quad.rotation;
    }
    quad.color.red = (uint8_t)(quad.color.red * SIDE_BRIGHTNESS / 255);
    quad.color.green = (uint8_t)(quad.color.green * SIDE_BRIGHTNESS / 255);
    quad.color.blue = (uint8_t)(quad.color.blue * SIDE_BRIGHTNESS / 255);
    return quad;
}

/* Tile (0, 0) is the screen itself, with what is wide. The others show only its scenery. */
static void draw_tile(Canvas *canvas, const DrawList *list, View view, int column, int row) {
    bool is_screen = column == 0 && row == 0;
    Rect visible = view_visible(&view);
    view.viewport.x += (float)column * view.viewport.width;
    view.viewport.y += (float)row * view.viewport.height;
    Blitter blitter = {.renderer = canvas->renderer,
                       .view = view,
                       .margin = {-visible.x, -visible.y},
                       .snaps = canvas->software};
    blit_begin(&blitter);
    for (const Quad *quad = list->quads; quad < list->quads + list->count; quad++) {
        if (is_screen) {
            blit(&blitter, quad, region_of(canvas, quad->picture));
        } else if (quad->scenery && !quad->wide) {
            Quad copy = as_side_scenery(*quad, column, row);
            blit(&blitter, &copy, region_of(canvas, quad->picture));
        }
    }
    canvas->draw_calls += blitter.draw_calls;
}

static int side_tiles(float margin, float tile) {
    return margin < 0.5f ? 0 : (int)fminf(ceilf(margin / tile), MAX_SIDE_TILES);
}

bool canvas_draw(Canvas *canvas, const DrawList *list) {
    if (!canvas->fitted) {
        canvas_fit_density(canvas);
    }
    if (!load_used_sheets(canvas, list)) {
        return false;
    }
    SDL_Point size = output_size(canvas);
    View view = view_fit(size.x, size.y);
    SDL_RenderSetClipRect(canvas->renderer, NULL);
    SDL_SetRenderDrawColor(canvas->renderer, 7, 7, 24, 255);
    SDL_RenderClear(canvas->renderer);

    canvas->draw_calls = 0;
    int columns = side_tiles(view.viewport.x, view.viewport.width);
    int rows = side_tiles(view.viewport.y, view.viewport.height);
    for (int row = -rows; row <= rows; row++) {
        for (int column = -columns; column <= columns; column++) {
            if (column != 0 || row != 0) {
                draw_tile(canvas, list, view, column, row);
            }
        }
    }
    draw_tile(canvas, list, view, 0, 0);
    return true;
}

SDL_Surface *canvas_capture(const Canvas *canvas) {
    SDL_Point size = output_size(canvas);
    SDL_Surface *shot =
        SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 24, SDL_PIXELFORMAT_RGB24);
    if (shot && SDL_RenderReadPixels(canvas->renderer, NULL, SDL_PIXELFORMAT_RGB24, shot->pixels,
                                     shot->pitch) != 0) {
        SDL_FreeSurface(shot);
        return NULL;
    }
    return shot;
}
