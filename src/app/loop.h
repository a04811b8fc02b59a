/* The main loop. It runs frames at the display's refresh rate, and waits for events while nothing
 * is happening. */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "app/desktop.h"

/* The loop's only source of time. A test supplies its own, to imitate any display. */
typedef struct Clock {
    double (*now)(void); /* seconds */
    void (*sleep)(Uint32 milliseconds);
    void (*wait_for_event)(Uint32 max_milliseconds);
    int (*refresh_rate)(const Window *window);
} Clock;

void loop_run(Desktop *desktop, const Clock *clock);

/* Opens the window and plays until the player quits. Returns the exit status. */
int app_run_in_window(const Options *options);

#endif
