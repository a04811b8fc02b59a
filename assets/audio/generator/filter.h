/* A two-pole state-variable filter, which stays stable while it is swept. Start from {0}, tune it
 * as often as you like, and take the output you want from each step. */
#ifndef FILTER_H
#define FILTER_H

#include "sound.h"

#include <math.h>

#define FLAT_Q 0.7071

typedef struct {
    double slope, damping, scale, band, low;
} Filter;

typedef struct {
    double low, band, high;
} Filtered;

static inline void filter_tune(Filter *filter, double hz, double q) {
    filter->slope = tan(PI * fmin(hz / SAMPLE_RATE, 0.45));
    filter->damping = 1 / q;
    filter->scale = 1 / (1 + filter->slope * (filter->slope + filter->damping));
}

static inline Filtered filter_step(Filter *filter, double in) {
    double band = (filter->band + filter->slope * (in - filter->low)) * filter->scale;
    double low = filter->low + filter->slope * band;
    filter->band = 2 * band - filter->band;
    filter->low = 2 * low - filter->low;
    return (Filtered){low, band, in - filter->damping * band - low};
}

#endif
