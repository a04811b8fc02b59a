/* Draws one quad, converting points to pixels. Every picture is drawn with SDL_RenderCopyExF: SDL
 * batches it while the texture stays the same, and unlike SDL_RenderGeometry it is filtered and
 * safe on the software renderer. */
#ifndef PLATFORM_BLIT_H
#define PLATFORM_BLIT_H

#include "engine/view.h"
#include "platform/atlas.h"
#include <meowstar/draw.h>

typedef struct Blitter {
    SDL_Renderer *renderer;
    View view;
    Vec2 margin; /* how far the window reaches beyond the screen, in points */
    bool snaps;  /* the renderer has whole pixels only, so edges that meet must round alike */

    /* The render state last set, so that it is not set again. */
    SDL_Texture *texture;
    SDL_BlendMode blend_mode;
    Color color;
    bool clipped;
    int draw_calls;
} Blitter;

void blit_begin(Blitter *blitter);
void blit(Blitter *blitter, const Quad *quad, const Region *region);

#endif
