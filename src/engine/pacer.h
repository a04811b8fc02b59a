/* The fixed step: turns the time between frames into whole ticks and a fraction to blend by.
 * It is told the time, so that a test can use a clock of its own. */
#ifndef ENGINE_PACER_H
#define ENGINE_PACER_H

/* After a stall the game catches up this many ticks and drops the rest. */
enum { PACER_MAX_TICKS = 5 };

typedef struct Pacer {
    double owed_ticks;
} Pacer;

/* How many ticks to run now. `speed` is 1 for a game at full speed. */
int pacer_advance(Pacer *pacer, double seconds, double speed);

/* Returns the interpolation factor for drawing: 0 is the tick before last, and 1 the last. */
float pacer_blend(const Pacer *pacer);

#endif
