#include "platform/window.h"

/* A new window takes this fraction of the desktop's free height, leaving room for a title bar. */
#define DESKTOP_FRACTION 0.93f
/* Below this, atlases fit the 2048-pixel textures that any renderer has. */
#define EARLY_DENSITY 3.0f

enum { HEIGHT_STEP = 30, ICON_DENSITY = 2, USUAL_REFRESH_RATE = 60 };

static bool has_real_display(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return driver && SDL_strcmp(driver, "offscreen") != 0 && SDL_strcmp(driver, "dummy") != 0;
}

bool window_start_video(void) {
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    const char *asked_for = SDL_getenv("SDL_VIDEODRIVER");
    /* With no display SDL quietly picks a driver that shows nothing. */
    if (!started || (!has_real_display() && !(asked_for && *asked_for))) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return false;
    }
    /* Without this hint the software renderer shows its pixels through OpenGL, and takes 90 MiB
     * more. Wayland and macOS have no other way. */
    if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    /* Keys are buttons here: an input method must not swallow them. */
    SDL_StopTextInput();
    return true;
}

void window_show_error(const char *title, const char *message) {
    if (has_real_display()) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title, message, NULL);
    }
}

static SDL_Point choose_size(const WindowRequest *request) {
    SDL_Rect desktop = {0, 0, 1024, 768};
    SDL_GetDisplayUsableBounds(0, &desktop);
    bool fits = request->width <= desktop.w && request->height <= desktop.h;
    if (request->width > 0 && request->height > 0 && (fits || request->exact)) {
        return (SDL_Point){request->width, request->height};
    }
    float room = fminf((float)desktop.h, (float)desktop.w * SCREEN_HEIGHT / SCREEN_WIDTH);
    int height = SDL_max(1, (int)(room * DESKTOP_FRACTION) / HEIGHT_STEP) * HEIGHT_STEP;
    return (SDL_Point){height * 2 / 3, height};
}

static bool set_icon(const Window *window, const Picture *icon, const Assets *assets) {
    Raster raster;
    if (!picture_rasterise(assets, icon, ICON_DENSITY, &raster)) {
        return false;
    }
    SDL_SetWindowIcon(window->handle, raster.surface);
    SDL_FreeSurface(raster.surface);
    return true;
}

/* On failure nothing is left open. */
static bool create(Window *window, const char *title, SDL_Point size, const Assets *assets) {
    /* The window starts hidden, since making the renderer may make the window again. */
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN;
    *window = (Window){.handle = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED,
                                                  SDL_WINDOWPOS_CENTERED, size.x, size.y, flags)};
    if (!window->handle) {
        return false;
    }
    SDL_Renderer *renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!renderer) {
        SDL_DestroyWindow(window->handle);
        return false;
    }
    canvas_init(&window->canvas, renderer, assets);
    return true;
}

bool window_open(Window *window, const WindowRequest *request, const Assets *assets) {
    SDL_Point size = choose_size(request);
    /* A graphics driver is slow to start, so the first pictures are rasterised meanwhile. If the
     * window turns out to have more pixels than points, they are done again. */
    RasterBatch batch = {.assets = assets, .density = canvas_density_for(size, EARLY_DENSITY)};
    if (batch.density < EARLY_DENSITY) {
        batch.sheet_count = request->first_frame->sheet_count;
        SDL_memcpy(batch.sheets, request->first_frame->sheets, sizeof batch.sheets);
    }
    raster_batch_begin(&batch);
    if (!create(window, request->title, size, assets)) {
        raster_batch_finish(&batch);
        for (int i = 0; i < batch.sheet_count; i++) {
            raster_batch_release(&batch, i);
        }
        return false;
    }
    if (!canvas_load(&window->canvas, &batch) || !set_icon(window, request->icon, assets)) {
        window_close(window);
        return false;
    }
    window_set_fullscreen(window, request->fullscreen);
    SDL_ShowWindow(window->handle);
    return true;
}

void window_close(Window *window) {
    canvas_free(&window->canvas);
    SDL_DestroyWindow(window->handle);
}

void window_set_fullscreen(Window *window, bool fullscreen) {
    if (fullscreen != window->fullscreen) {
        window->fullscreen = fullscreen;
        SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

bool window_is_minimised(const Window *window) {
    return SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

bool window_normal_size(const Window *window, int *width, int *height) {
    SDL_GetWindowSize(window->handle, width, height);
    return !window->fullscreen && !(SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MAXIMIZED);
}

double window_refresh_seconds(const Window *window) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    return 1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_REFRESH_RATE);
}
