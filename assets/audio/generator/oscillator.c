#include "oscillator.h"

#include "sound.h"

#include <math.h>

enum { MAX_HARMONICS = 200 };
static const double HIGHEST_PARTIAL_HZ = 15000;

double random_signed(uint32_t *random) {
    *random = *random * 1664525U + 1013904223U;
    return *random / 2147483648.0 - 1;
}

static double harmonic_level(const Layer *layer, size_t harmonic) {
    double n = (double)harmonic;
    switch (layer->source) {
    case TRIANGLE:
        return sin(PI * n / 2) / (n * n);
    case SAW:
        return 1 / n;
    case PULSE:
        return sin(PI * n * layer->width) / n;
    default:
        return harmonic <= layer->partials.count ? layer->partials.points[harmonic - 1] : 0;
    }
}

static void build_wave(Oscillator *oscillator, double top_hz) {
    double sine[WAVE_SIZE];
    for (size_t i = 0; i < WAVE_SIZE; i++) {
        sine[i] = sin(2 * PI * (double)i / WAVE_SIZE);
    }
    /* A pulse is a sum of cosines. */
    size_t phase = oscillator->layer->source == PULSE ? WAVE_SIZE / 4 : 0;
    for (size_t n = 1; n <= MAX_HARMONICS && (double)n * top_hz < HIGHEST_PARTIAL_HZ; n++) {
        double level = harmonic_level(oscillator->layer, n);
        for (size_t i = 0; i < WAVE_SIZE; i++) {
            oscillator->wave[i] += level * sine[(n * i + phase) % WAVE_SIZE];
        }
    }
}

/* Karplus and Strong's string: a delay line one period long, whose averaging takes half a sample
 * and whose all-pass filter makes up the fraction. It starts pulled aside, a little roughly. */
static void pluck_string(Oscillator *oscillator, double hz) {
    double period = fmin(fmax(SAMPLE_RATE / hz, 4), WAVE_SIZE) - 0.5;
    size_t length = (size_t)(period - 0.2);
    double fraction = period - (double)length;
    oscillator->string_length = length;
    oscillator->tuning = (1 - fraction) / (1 + fraction);
    double mean = 0;
    for (size_t i = 0; i < length; i++) {
        bool pulled = (double)i < (double)length * oscillator->layer->width;
        oscillator->wave[i] = (pulled ? 1 : 0) + 0.3 * random_signed(oscillator->random);
        mean += oscillator->wave[i] / (double)length;
    }
    for (size_t i = 0; i < length; i++) {
        oscillator->wave[i] -= mean;
    }
}

void oscillator_start(Oscillator *oscillator, const Layer *layer, double top_hz, uint32_t *random) {
    *oscillator = (Oscillator){.layer = layer, .random = random};
    if (layer->source == FM) {
        double sidebands = (HIGHEST_PARTIAL_HZ - top_hz) / (top_hz * layer->modulator);
        oscillator->index = fmin(layer->index, fmax(sidebands - 1, 0) / 2);
        oscillator->index_fade = exp(-1 / (layer->index_decay * SAMPLE_RATE));
    } else if (layer->source == STRING) {
        pluck_string(oscillator, top_hz);
    } else if (layer->source != SINE && layer->source != NOISE) {
        build_wave(oscillator, top_hz);
        /* Detuned layers that all began in step would swoop alike on every note. */
        oscillator->cycles = layer->detune != 0 ? fabs(random_signed(random)) : 0;
    }
}

static double step_string(Oscillator *oscillator) {
    double *slot = &oscillator->wave[oscillator->string_at];
    double averaged = (*slot + oscillator->string_previous) / 2;
    oscillator->string_previous = *slot;
    *slot = oscillator->tuning * averaged + oscillator->tuning_memory;
    oscillator->tuning_memory = averaged - oscillator->tuning * *slot;
    oscillator->string_at = (oscillator->string_at + 1) % oscillator->string_length;
    return *slot;
}

static double read_wave(const Oscillator *oscillator) {
    double at = oscillator->cycles * WAVE_SIZE;
    size_t whole = (size_t)at;
    double from = oscillator->wave[whole % WAVE_SIZE];
    return from + (oscillator->wave[(whole + 1) % WAVE_SIZE] - from) * (at - (double)whole);
}

double oscillator_step(Oscillator *oscillator, double hz) {
    oscillator->cycles += hz / SAMPLE_RATE;
    double angle = 2 * PI * oscillator->cycles;
    switch (oscillator->layer->source) {
    case SINE:
        return sin(angle);
    case FM:
        oscillator->index *= oscillator->index_fade;
        return sin(angle + oscillator->index * sin(angle * oscillator->layer->modulator));
    case STRING:
        return step_string(oscillator);
    case NOISE:
        return random_signed(oscillator->random);
    default:
        return read_wave(oscillator);
    }
}
