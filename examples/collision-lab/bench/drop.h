/* Lets a runner fall and run, one terrain_check a tick, and stops it on the tick when it lands or
 * meets a wall. The case is always the runner before its check, so any tick can go into a test. */
#ifndef BENCH_DROP_H
#define BENCH_DROP_H

#include "case/case.h"

enum { DROP_MAX_TICKS = 300 };

typedef struct Drop {
    bool running;
    Figure start;               /* where a runner that has left the street comes back to */
    Vec2 trail[DROP_MAX_TICKS]; /* its feet on each tick so far */
    int ticks;
} Drop;

void drop_tick(Drop *drop, Case *pair);

#endif
