/* Shows a draw list with an SDL renderer. It keeps an atlas for each sheet that the list names, at
 * the output's pixel density, and frees the others. Failures leave their cause in SDL_GetError. */
#ifndef PLATFORM_CANVAS_H
#define PLATFORM_CANVAS_H

#include "platform/atlas.h"
#include "platform/raster_batch.h"

typedef struct Canvas {
    SDL_Renderer *renderer;
    SDL_Surface *memory; /* what an off-screen canvas draws on */
    Assets assets;
    bool software;
    float density; /* pixels per point in the atlases */
    bool fitted;   /* the density has been checked against the output */
    Atlas atlases[DRAW_MAX_SHEETS];
    int atlas_count;

    /* About the last frame. */
    int draw_calls;
    bool loaded_a_sheet;
} Canvas;

/* The canvas takes ownership of the renderer. */
void canvas_init(Canvas *canvas, SDL_Renderer *renderer, const Assets *assets);

/* Makes a canvas that draws into memory, and needs no display. */
bool canvas_init_off_screen(Canvas *canvas, int width, int height, const Assets *assets);

void canvas_free(Canvas *canvas);

/* All that the output shows, in points. */
Rect canvas_visible(const Canvas *canvas);

/* Draws, but does not present. */
bool canvas_draw(Canvas *canvas, const DrawList *list);

/* Finishes a batch and keeps its sheets. Drawing does this by itself for those that it lacks. */
bool canvas_load(Canvas *canvas, RasterBatch *batch);

/* Returns the pixels per point that suit an output of this size, up to `max_density`. */
float canvas_density_for(SDL_Point size, float max_density);

/* Call when a resize has ended. If the density has changed, pictures are rasterised again. */
void canvas_fit_density(Canvas *canvas);

/* Call when the render device is lost. The textures are rebuilt on the next frame. */
void canvas_drop_textures(Canvas *canvas);

/* Returns a copy of what has been drawn and not yet presented, or NULL on failure. */
SDL_Surface *canvas_capture(const Canvas *canvas);

#endif
