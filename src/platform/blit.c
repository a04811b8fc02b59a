#include "platform/blit.h"

/* Half the size of a box that holds the quad. */
static Vec2 reach_of(const Quad *quad) {
    Vec2 reach = vec2(fabsf(quad->size.x) / 2, fabsf(quad->size.y) / 2);
    return quad->rotation == 0 ? reach : vec2(reach.x + reach.y, reach.x + reach.y);
}

static void set_clip(Blitter *blitter, bool clipped) {
    Rect port = blitter->view.viewport;
    int left = (int)lroundf(port.x);
    int top = (int)lroundf(port.y);
    SDL_Rect screen = {left, top, (int)lroundf(port.x + port.width) - left,
                       (int)lroundf(port.y + port.height) - top};
    SDL_RenderSetClipRect(blitter->renderer, clipped ? &screen : NULL);
    blitter->clipped = clipped;
    blitter->texture = NULL;
}

void blit_begin(Blitter *blitter) {
    set_clip(blitter, true);
}

/* Returns false if none of the quad would show. One that is inside the screen is the same clipped
 * or not, and so never breaks a batch. */
static bool clip_for(Blitter *blitter, const Quad *quad) {
    Vec2 reach = reach_of(quad);
    Vec2 beyond = vec2(fabsf(quad->centre.x - SCREEN_WIDTH / 2) - SCREEN_WIDTH / 2,
                       fabsf(quad->centre.y - SCREEN_HEIGHT / 2) - SCREEN_HEIGHT / 2);
    Vec2 margin = quad->wide ? blitter->margin : vec2(0, 0);
    if (beyond.x - reach.x >= margin.x || beyond.y - reach.y >= margin.y) {
        return false;
    }
    bool crosses = (blitter->margin.x > 0 && beyond.x + reach.x > 0) ||
                   (blitter->margin.y > 0 && beyond.y + reach.y > 0);
    if (crosses && blitter->clipped == quad->wide) {
        set_clip(blitter, !quad->wide);
    }
    return true;
}

static void set_state(Blitter *blitter, const Region *region, Color color) {
    SDL_BlendMode mode =
        region->opaque && color.opacity == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND;
    bool new_batch = region->texture != blitter->texture || mode != blitter->blend_mode;
    if (new_batch) {
        SDL_SetTextureBlendMode(region->texture, mode);
        blitter->texture = region->texture;
        blitter->blend_mode = mode;
        blitter->draw_calls++;
    }
    if (new_batch || SDL_memcmp(&color, &blitter->color, sizeof color) != 0) {
        SDL_SetTextureColorMod(region->texture, color.red, color.green, color.blue);
        SDL_SetTextureAlphaMod(region->texture, color.opacity);
        blitter->color = color;
    }
}

/* A flash or a shade over everything is quicker with no texture to filter. */
static bool is_full_screen_fill(const Quad *quad, const Region *region) {
    return region->blank && quad->rotation == 0 && quad->size.x >= SCREEN_WIDTH &&
           quad->size.y >= SCREEN_HEIGHT;
}

static void fill(Blitter *blitter, SDL_FRect target, Color color) {
    SDL_SetRenderDrawBlendMode(blitter->renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(blitter->renderer, color.red, color.green, color.blue, color.opacity);
    SDL_RenderFillRectF(blitter->renderer, &target);
    blitter->texture = NULL;
    blitter->draw_calls++;
}

static void narrow_to_third(int *start, int *length, int third) {
    if (third >= 0) {
        int end_length = (*length + 1) / 3;
        const int starts[] = {0, end_length, *length - end_length};
        *start += starts[third];
        *length = third == 1 ? *length - 2 * end_length : end_length;
    }
}

static SDL_FRect snapped(SDL_FRect rect) {
    float left = roundf(rect.x);
    float top = roundf(rect.y);
    return (SDL_FRect){left, top, roundf(rect.x + rect.w) - left, roundf(rect.y + rect.h) - top};
}

/* Each edge is rounded from its own place in points, which the next slice shares. */
static SDL_FRect slice_target(const View *view, const Quad *quad) {
    Vec2 half = vec2(fabsf(quad->size.x) / 2, -fabsf(quad->size.y) / 2);
    Vec2 first = view_to_window(view, vec2_subtract(quad->centre, half));
    Vec2 last = view_to_window(view, vec2_add(quad->centre, half));
    first = vec2(roundf(first.x), roundf(first.y));
    return (SDL_FRect){first.x, first.y, roundf(last.x) - first.x, roundf(last.y) - first.y};
}

void blit(Blitter *blitter, const Quad *quad, const Region *region) {
    if (!clip_for(blitter, quad)) {
        return;
    }
    SDL_Rect source = quad->white ? region->white_pixels : region->pixels;
    narrow_to_third(&source.x, &source.w, quad->column);
    narrow_to_third(&source.y, &source.h, quad->row);

    bool is_slice = quad->column >= 0;
    bool mirrored = quad->size.x < 0;
    Vec2 size = vec2_scale(vec2(fabsf(quad->size.x), fabsf(quad->size.y)), blitter->view.scale);
    Vec2 drawn = is_slice ? size : vec2(size.x * region->stretch.x, size.y * region->stretch.y);
    SDL_FPoint pivot = {drawn.x / 2, drawn.y / 2};
    if (!region->centred) {
        pivot.x = mirrored ? drawn.x - size.x / 2 : size.x / 2;
    }
    Vec2 centre = view_to_window(&blitter->view, quad->centre);
    SDL_FRect target = {centre.x - pivot.x, centre.y - pivot.y, drawn.x, drawn.y};
    if (is_slice) {
        target = slice_target(&blitter->view, quad);
    } else if (blitter->snaps) {
        target = snapped(target);
    }
    if (target.w <= 0 || target.h <= 0) {
        return;
    }
    if (is_full_screen_fill(quad, region)) {
        fill(blitter, target, quad->color);
        return;
    }

    set_state(blitter, region, quad->color);
    int flip = (mirrored ? SDL_FLIP_HORIZONTAL : 0) | (quad->size.y < 0 ? SDL_FLIP_VERTICAL : 0);
    SDL_RenderCopyExF(blitter->renderer, region->texture, &source, &target, (double)quad->rotation,
                      &pivot, (SDL_RendererFlip)flip);
}
