/* Sleeping until something happens. */
#ifndef PLATFORM_EVENT_WAIT_H
#define PLATFORM_EVENT_WAIT_H

#include <SDL.h>

/* Returns when an event is waiting or the time is up. The event stays in SDL's queue. */
void event_wait(Uint32 max_milliseconds);

#endif
