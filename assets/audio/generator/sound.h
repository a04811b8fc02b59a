/* A stretch of stereo sound in memory, and its form on disk: raw 16-bit little-endian samples at
 * SAMPLE_RATE. Full scale is 1. A sound is a ring: sound_at() wraps round, so whatever rings on
 * past the end of a loop lands on its beginning. An effect leaves room for its tail instead. */
#ifndef SOUND_H
#define SOUND_H

#include <stdbool.h>
#include <stddef.h>

#define SAMPLE_RATE 44100.0
#define PI 3.14159265358979323846

typedef struct {
    double left, right;
} Frame;

typedef struct {
    Frame *frames;
    size_t count;
    bool loops;
} Sound;

/* Silence. Like everything here that returns false, it first prints why. */
bool sound_create(Sound *sound, size_t count, bool loops);
void sound_destroy(Sound *sound);
bool sound_read(Sound *sound, const char *path, bool loops);
/* Writes a loop in stereo, and an effect as its left channel alone. */
bool sound_write(const Sound *sound, const char *path);

void sound_scale(Sound *sound, double gain);
/* Adds a sound of the same length. */
void sound_add(Sound *sound, const Sound *other, double gain);
double sound_peak(const Sound *sound);
double frame_peak(Frame frame);

static inline Frame *sound_at(const Sound *sound, size_t index) {
    return &sound->frames[index % sound->count];
}

static inline size_t frames_in(double seconds) {
    return (size_t)(seconds * SAMPLE_RATE);
}

#endif
