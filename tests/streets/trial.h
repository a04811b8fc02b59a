/* One game of Rooftop Run, played with no window by the demo pilot or a variation on it, through
 * ordinary input, until the cat is lost or the time is up. */
#ifndef TESTS_STREETS_TRIAL_H
#define TESTS_STREETS_TRIAL_H

#include <stdbool.h>
#include <stdint.h>

typedef enum Timing {
    TIMING_DEMO,     /* the middle of each window */
    TIMING_EARLIEST, /* its first tick */
    TIMING_LATEST,   /* its last, which leaves the least roof for the next jump */
    TIMING_SLOPPY,   /* the middle, give or take `error_milliseconds` */
    TIMING_NEVER
} Timing;

typedef struct Trial {
    uint32_t seed;
    Timing timing;
    double error_milliseconds; /* the standard deviation of a normal error on every press */
    int seconds;
} Trial;

typedef struct TrialResult {
    bool survived; /* with no help from a balloon */
    double seconds;
    int crossings, bumps;
    int districts;                           /* seen, counting the first */
    int shortest_district, longest_district; /* ticks */
    int narrowest_window;                    /* ticks from the first press that works to the last */
    int allocations;                         /* after the game had started, drawing included */
    int max_quads;
    double furthest_coordinate; /* the largest scroll or house edge, in points */
    double distance_error;      /* points between the game's distance and a sum in doubles */
    int metres;
} TrialResult;

TrialResult trial_play(Trial trial);

#endif
