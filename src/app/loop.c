#include "app/loop.h"

/* A frame that took less than this fraction of a refresh did not wait for vsync, whatever SDL
 * reports. */
#define UNSYNCED_FRACTION 0.75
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
        /* The game does not catch up on time that was spent loading pictures. */
        last_start = presented && desktop->window.canvas.loaded_a_sheet ? start + spent : start;

        Game *game = desktop->app.game;
        if (presented) {
            game->frame_milliseconds =
                float_lerp(game->frame_milliseconds, (float)spent * 1000, FRAME_TIME_SMOOTHING);
        }
        double period = frame_period(desktop, clock, presented);
        if (spent < period * UNSYNCED_FRACTION) {
            clock->sleep((Uint32)((period - spent) * 1000));
        }
    } while (desktop_is_running(desktop));
}

int app_run_in_window(const Options *options) {
    Desktop desktop;
    if (desktop_open(&desktop, options)) {
        loop_run(&desktop, &(Clock){.now = real_now,
                                    .sleep = SDL_Delay,
                                    .refresh_seconds = window_refresh_seconds});
    }
    return desktop_close(&desktop);
}
