/* A layer's raw source, a sample at a time. Nothing aliases: a waveform is summed from only those
 * harmonics that fit at the note's highest pitch, and FM's depth is held to what fits. */
#ifndef OSCILLATOR_H
#define OSCILLATOR_H

#include "instrument.h"

#include <stdint.h>

enum { WAVE_SIZE = 4096 };

typedef struct {
    const Layer *layer;
    uint32_t *random;
    double wave[WAVE_SIZE]; /* One cycle, or the plucked string. */
    double cycles;
    double index, index_fade;
    size_t string_length, string_at;
    double string_previous, tuning, tuning_memory;
} Oscillator;

/* `top_hz` is the highest pitch that the note reaches. A string stays at it. */
void oscillator_start(Oscillator *oscillator, const Layer *layer, double top_hz, uint32_t *random);
double oscillator_step(Oscillator *oscillator, double hz);

/* Steps the generator, and gives a number from -1 to 1. */
double random_signed(uint32_t *random);

#endif
