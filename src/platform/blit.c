#include "platform/blit.h"

static bool is_off_screen(const Quad *quad) {
    Vec2 reach = vec2(fabsf(quad->size.x) / 2, fabsf(quad->size.y) / 2);
    if (quad->rotation != 0) {
        reach.x = reach.y = reach.x + reach.y;
    }
    return fabsf(quad->centre.x - SCREEN_WIDTH / 2) >= SCREEN_WIDTH / 2 + reach.x ||
           fabsf(quad->centre.y - SCREEN_HEIGHT / 2) >= SCREEN_HEIGHT / 2 + reach.y;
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

void blit(Blitter *blitter, const Quad *quad, const Region *region) {
    if (is_off_screen(quad)) {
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
    if (blitter->snaps || is_slice) {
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
