/* Frames as fast as the display shows them, and no faster. */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "app/desktop.h"

/* All that the loop knows of time, so that a test can stand in for any display. */
typedef struct Clock {
    double (*now)(void); /* seconds */
    void (*sleep)(Uint32 milliseconds);
    double (*refresh_seconds)(const Window *window);
} Clock;

void loop_run(Desktop *desktop, const Clock *clock);

/* Opens the window and plays until the player quits. Returns the exit status. */
int app_run_in_window(const Options *options);

#endif
