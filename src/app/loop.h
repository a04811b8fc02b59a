/* The main loop, which runs frames at the display's refresh rate. */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "app/desktop.h"

/* The loop's only source of time. A test supplies its own, to imitate any display. */
typedef struct Clock {
    double (*now)(void); /* seconds */
    void (*sleep)(Uint32 milliseconds);
    double (*refresh_seconds)(const Window *window);
} Clock;

void loop_run(Desktop *desktop, const Clock *clock);

/* Opens the window and plays until the player quits. Returns the exit status. */
int app_run_in_window(const Options *options);

#endif
