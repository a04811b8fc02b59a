/* Plays with no window, sound or waiting: for tests, traces and screenshots. */
#ifndef APP_HEADLESS_H
#define APP_HEADLESS_H

#include "app/options.h"

/* Returns the exit status. */
int app_run_headless(const Options *options);

#endif
