/* The real clock: frames as fast as the display shows them, and no faster. */
#include "app/desktop.h"

/* Of a refresh. A frame quicker than this was not held back by vsync, whatever SDL claims. */
#define UNSYNCED_SHARE 0.75
#define MINIMISED_SECONDS 0.1
#define FRAME_TIME_SMOOTHING 0.1f

static double now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static double frame_period(const Desktop *desktop, bool presented) {
    if (window_is_minimised(&desktop->window)) {
        return MINIMISED_SECONDS;
    }
    return presented ? window_refresh_seconds(&desktop->window) : 1.0 / TICKS_PER_SECOND;
}

static void run_frames(Desktop *desktop) {
    double last_start = now();
    do {
        double start = now();
        bool presented = desktop_frame(desktop, start - last_start);
        double spent = now() - start;
        /* Time spent loading is not the game's to catch up on. */
        last_start = presented && desktop->window.canvas.loaded_a_sheet ? start + spent : start;

        Game *game = desktop->app.game;
        if (presented) {
            game->frame_milliseconds =
                float_lerp(game->frame_milliseconds, (float)spent * 1000, FRAME_TIME_SMOOTHING);
        }
        double period = frame_period(desktop, presented);
        if (spent < period * UNSYNCED_SHARE) {
            SDL_Delay((Uint32)((period - spent) * 1000));
        }
    } while (desktop_is_running(desktop));
}

int app_run_in_window(const Options *options) {
    Desktop desktop;
    if (desktop_open(&desktop, options)) {
        run_frames(&desktop);
    }
    return desktop_close(&desktop);
}
