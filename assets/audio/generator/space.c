#include "space.h"

#include "filter.h"

enum { ECHO_REPEATS = 6, HALL_LINES = 8, DIFFUSERS = 4, LONGEST_LINE = 4096 };
static const double ECHO_FEEDBACK = 0.42;
/* Primes, so that no two lines ring together. */
static const size_t HALL_FRAMES[HALL_LINES] = {1297, 1601, 1913, 2251, 2617, 3001, 3449, 3907};
static const size_t DIFFUSER_FRAMES[DIFFUSERS] = {149, 233, 379, 587};

/* A feedback delay network behind a chain of all-pass filters. */
typedef struct {
    double diffusers[DIFFUSERS][LONGEST_LINE / 4];
    double lines[HALL_LINES][LONGEST_LINE];
    double damped[HALL_LINES], feedback[HALL_LINES];
} Hall;

/* A loop is played twice and kept the second time, when the tail of the first is in the room. */
static size_t warm_up_frames(const Sound *sound) {
    return sound->loops ? sound->count : 0;
}

void space_echo(Sound *mix, const Sound *send, double seconds) {
    size_t warm_up = warm_up_frames(mix);
    for (size_t repeat = 1; repeat <= ECHO_REPEATS; repeat++) {
        Filter tone = {0};
        filter_tune(&tone, 4000 / sqrt((double)repeat), FLAT_Q);
        double gain = pow(ECHO_FEEDBACK, (double)(repeat - 1));
        double left = repeat % 2 ? 0.9 : 0.1;
        size_t delay = repeat * frames_in(seconds);
        for (size_t i = delay; i < warm_up + mix->count; i++) {
            Frame in = *sound_at(send, i - delay);
            double out = filter_step(&tone, in.left + in.right).low * gain;
            if (i >= warm_up) {
                mix->frames[i - warm_up].left += out * left;
                mix->frames[i - warm_up].right += out * (1 - left);
            }
        }
    }
}

static Frame hall_step(Hall *hall, size_t now, double in) {
    for (size_t i = 0; i < DIFFUSERS; i++) {
        double *slot = &hall->diffusers[i][now % DIFFUSER_FRAMES[i]];
        double delayed = *slot;
        *slot = in + 0.6 * delayed;
        in = delayed - 0.6 * *slot;
    }
    double sides[2] = {0, 0};
    double sum = 0;
    for (size_t i = 0; i < HALL_LINES; i++) {
        double delayed = hall->lines[i][(now - HALL_FRAMES[i]) % LONGEST_LINE];
        hall->damped[i] += 0.6 * (delayed * hall->feedback[i] - hall->damped[i]);
        sum += hall->damped[i];
        sides[i % 2] += i % 4 < 2 ? hall->damped[i] : -hall->damped[i];
    }
    for (size_t i = 0; i < HALL_LINES; i++) {
        double reflected = hall->damped[(i + 3) % HALL_LINES] - sum * 2 / HALL_LINES;
        hall->lines[i][now % LONGEST_LINE] = reflected + (i % 3 ? in : -in);
    }
    return (Frame){sides[0], sides[1]};
}

void space_reverb(Sound *mix, const Sound *send, double seconds) {
    Hall hall = {0};
    for (size_t i = 0; i < HALL_LINES; i++) {
        hall.feedback[i] = pow(0.001, (double)HALL_FRAMES[i] / (seconds * SAMPLE_RATE));
    }
    /* Bass in a hall is only mud. */
    Filter low_cut = {0};
    filter_tune(&low_cut, 200, FLAT_Q);
    size_t warm_up = warm_up_frames(mix);
    for (size_t i = 0; i < warm_up + mix->count; i++) {
        Frame in = *sound_at(send, i);
        Frame out = hall_step(&hall, i, filter_step(&low_cut, in.left + in.right).high * 0.2);
        if (i >= warm_up) {
            mix->frames[i - warm_up].left += out.left;
            mix->frames[i - warm_up].right += out.right;
        }
    }
}
