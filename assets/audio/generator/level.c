#include "level.h"

#include "filter.h"

#include <stdio.h>
#include <stdlib.h>

/* Power is gathered in slices of 10 ms, for up to two minutes. */
enum { SLICE_FRAMES = 441, MAX_SLICES = 12000, EFFECT_BLOCK_SLICES = 10, LOOP_BLOCK_SLICES = 40 };
static const double SILENT_POWER = 1e-12;
static const double LIMITER_ATTACK_SECONDS = 0.003, LIMITER_RELEASE_SECONDS = 0.06;

typedef struct {
    Filter shelf, rumble;
} Ear;

double level_decibels(double gain) {
    return 20 * log10(fmax(gain, 1e-6));
}

double level_gain(double decibels) {
    return pow(10, decibels / 20);
}

static double weighted_power(Ear *ear, double sample) {
    Filtered split = filter_step(&ear->shelf, sample);
    double shelved = split.low + split.band * 1.2587 / FLAT_Q + split.high * 1.5849;
    double heard = filter_step(&ear->rumble, shelved).high;
    return heard * heard;
}

static void gather_power(const Sound *sound, double *slices, size_t count) {
    Ear left = {0};
    filter_tune(&left.shelf, 1682, FLAT_Q);
    filter_tune(&left.rumble, 38.1, 0.5);
    Ear right = left;
    for (size_t i = 0; i < sound->count && i / SLICE_FRAMES < count; i++) {
        Frame frame = sound->frames[i];
        slices[i / SLICE_FRAMES] +=
            (weighted_power(&left, frame.left) + weighted_power(&right, frame.right)) /
            SLICE_FRAMES;
    }
}

static double mean_above(double gate, const double *blocks, size_t count) {
    double sum = 0, counted = 0;
    for (size_t i = 0; i < count; i++) {
        if (blocks[i] > gate) {
            sum += blocks[i];
            counted++;
        }
    }
    return counted > 0 ? sum / counted : SILENT_POWER;
}

double level_loudness(const Sound *sound) {
    double power[MAX_SLICES] = {0};
    size_t count = (size_t)fmin((double)sound->count / SLICE_FRAMES + 1, MAX_SLICES);
    size_t block = sound->loops ? LOOP_BLOCK_SLICES : EFFECT_BLOCK_SLICES;
    gather_power(sound, power, count);
    double loudest = SILENT_POWER;
    for (size_t i = 0; i < count; i++) {
        for (size_t later = i + 1; later < i + block && later < count; later++) {
            power[i] += power[later];
        }
        power[i] /= (double)block;
        loudest = fmax(loudest, power[i]);
    }
    double gate = mean_above(SILENT_POWER, power, count) / 10;
    return -0.691 + 10 * log10(sound->loops ? mean_above(gate, power, count) : loudest);
}

void level_set_loudness(Sound *sound, double lufs) {
    sound_scale(sound, level_gain(lufs - level_loudness(sound)));
}

bool level_limit(Sound *sound, double ceiling) {
    size_t count = sound->count;
    double *cut = calloc(count, sizeof *cut);
    if (!cut) {
        perror("limiter");
        return false;
    }
    double attack = exp(-1 / (LIMITER_ATTACK_SECONDS * SAMPLE_RATE));
    double release = exp(-1 / (LIMITER_RELEASE_SECONDS * SAMPLE_RATE));
    /* Twice round a loop, so that a cut carries across the seam. */
    size_t steps = sound->loops ? 2 * count : count;
    double held = 0;
    for (size_t i = 0; i < steps; i++) {
        held = fmax(held * release, 1 - ceiling / fmax(frame_peak(*sound_at(sound, i)), ceiling));
        cut[i % count] = held;
    }
    held = 0;
    for (size_t i = steps; i-- > 0;) {
        held = fmax(held * attack, cut[i % count]);
        cut[i % count] = held;
    }
    for (size_t i = 0; i < count; i++) {
        sound->frames[i].left *= 1 - cut[i];
        sound->frames[i].right *= 1 - cut[i];
    }
    free(cut);
    return true;
}
