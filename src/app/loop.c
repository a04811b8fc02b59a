#include "app/loop.h"

/* Of a refresh. A frame quicker than this was not held back by vsync, whatever SDL claims. */
#define UNSYNCED_SHARE 0.75
#define MINIMISED_SECONDS 0.1
#define FRAME_TIME_SMOOTHING 0.1f

static double real_now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static double frame_period(const Desktop *desktop, const Clock *clock, bool presented) {
    if (window_is_minimised(&desktop->window)) {
        return MINIMISED_SECONDS;
    }
    return presented ? clock->refresh_seconds(&desktop->window) : 1.0 / TICKS_PER_SECOND;
}

void loop_run(Desktop *desktop, const Clock *clock) {
    double last_start = clock->now();
    do {
        double start = clock->now();
        bool presented = desktop_frame(desktop, start - last_start);
        double spent = clock->now() - start;
        /* Time spent loading is not the game's to catch up on. */
        last_start = presented && desktop->window.canvas.loaded_a_sheet ? start + spent : start;

        Game *game = desktop->app.game;
        if (presented) {
            game->frame_milliseconds =
                float_lerp(game->frame_milliseconds, (float)spent * 1000, FRAME_TIME_SMOOTHING);
        }
        double period = frame_period(desktop, clock, presented);
        if (spent < period * UNSYNCED_SHARE) {
            clock->sleep((Uint32)((period - spent) * 1000));
        }
    } while (desktop_is_running(desktop));
}

int app_run_in_window(const Options *options) {
    Desktop desktop;
    if (desktop_open(&desktop, options)) {
        loop_run(&desktop, &(Clock){real_now, SDL_Delay, window_refresh_seconds});
    }
    return desktop_close(&desktop);
}
