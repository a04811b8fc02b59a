/* An imaginary display and its driver, with a clock of their own. */
#ifndef TESTS_SUPPORT_DISPLAY_MODEL_H
#define TESTS_SUPPORT_DISPLAY_MODEL_H

#include <math.h>

typedef enum Sync { SYNC_FIXED, SYNC_VARIABLE, SYNC_OFF } Sync;

typedef struct DisplayModel {
    double rate; /* in hertz; the highest, if it is variable */
    Sync sync;
    int queue;        /* frames that may wait to be shown before a present blocks */
    double late_wake; /* the most seconds by which a sleep overruns */

    double now, asleep;
    double last_shown; /* when the newest frame reaches the screen */
    int frames, sleeps;
    int repeats; /* refreshes that showed no new frame */
} DisplayModel;

static inline void display_present(DisplayModel *display) {
    double period = 1 / display->rate;
    double shown = display->now;
    if (display->sync != SYNC_OFF) {
        double ready = display->sync == SYNC_FIXED ? ceil(shown / period) * period : shown;
        shown = fmax(ready, display->last_shown + period);
        display->now = fmax(display->now, shown - display->queue * period);
    }
    if (display->frames++ > 0) {
        display->repeats += (int)fmax(round((shown - display->last_shown) / period) - 1, 0);
    }
    display->last_shown = shown;
}

/* Two wakes in three are late, so that the lateness is not a constant that cancels out. */
static inline void display_sleep(DisplayModel *display, int milliseconds) {
    display->now += milliseconds / 1000.0 + (display->sleeps++ % 3 ? display->late_wake : 0);
    display->asleep += milliseconds / 1000.0;
}

#endif
