/* Keeps a loop from drawing much faster than the display, without ever making it miss a refresh.
 *
 * A quick present does not mean that vsync is off, because drivers queue frames. So frames are due
 * on a running deadline that is slightly faster than the display. With vsync the queue fills, the
 * present blocks and there is never any time to sleep. Without it, a late wake shortens the next
 * sleep. */
#ifndef ENGINE_LIMITER_H
#define ENGINE_LIMITER_H

/* Start with all zeros. */
typedef struct Limiter {
    double deadline; /* when the next frame is due, in seconds */
} Limiter;

/* Call after each present. Returns the whole milliseconds to sleep, which may be 0.
 * `refresh_rate` is in hertz, rounded either way. */
int limiter_sleep_after_frame(Limiter *limiter, double now, int refresh_rate);

#endif
