#include "engine/limiter.h"

#include <math.h>

/* After a stall the loop may draw this many frames at once, which refills a driver's queue. */
enum { MAX_FRAMES_BEHIND = 3 };

/* One covers a display of 59.94 Hz that is reported as 59, and one keeps the queue full. */
enum { SPARE_HERTZ = 2 };

int limiter_sleep_after_frame(Limiter *limiter, double now, int refresh_rate) {
    double period = 1.0 / (refresh_rate + SPARE_HERTZ);
    limiter->deadline = fmax(limiter->deadline + period, now - MAX_FRAMES_BEHIND * period);
    return (int)(fmax(limiter->deadline - now, 0) * 1000);
}
