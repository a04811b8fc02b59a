#include "voice.h"

#include "filter.h"
#include "oscillator.h"

#include <stdlib.h>

/* Pitch and filters move this often, which is smooth enough and much cheaper. */
enum { CONTROL_FRAMES = 8 };
/* A player lets vibrato grow on a held note. */
static const double VIBRATO_ONSET_SECONDS = 0.3;

typedef struct {
    const Layer *layer;
    double hz, shift, length;
    Filter low, band, high;
} Voice;

static double curve_at(double progress, const Curve *curve, double otherwise) {
    if (curve->count == 0) {
        return otherwise;
    }
    double at = fmin(progress, 1) * (double)(curve->count - 1);
    size_t from = (size_t)at;
    size_t to = from + 1 < curve->count ? from + 1 : from;
    return curve->points[from] + (curve->points[to] - curve->points[from]) * (at - (double)from);
}

static double ease(double progress) {
    double x = fmin(fmax(progress, 0), 1);
    return x * x * (3 - 2 * x);
}

static double hz_at(const Voice *voice, double time) {
    const Layer *layer = voice->layer;
    double vibrato = layer->vibrato * ease(time / VIBRATO_ONSET_SECONDS) *
                     sin(2 * PI * layer->vibrato_rate * time);
    double semitones = layer->detune + curve_at(time / voice->length, &layer->pitch, 0) +
                       layer->bend * exp(-time / layer->bend_time) + vibrato;
    return voice->hz * voice->shift * exp2(semitones / 12);
}

static double envelope_at(const Voice *voice, double time) {
    const Layer *layer = voice->layer;
    double body = layer->sustain + (1 - layer->sustain) * exp(-time / layer->decay);
    double fade = 1 - ease((time - voice->length) / layer->release);
    double gain = ease(time / layer->attack) * body * fade * fade;
    if (layer->tremolo > 0) {
        gain *= 1 - layer->tremolo * (1 - cos(2 * PI * layer->tremolo_rate * time)) / 2;
    }
    return gain * curve_at(time / voice->length, &layer->swell, 1);
}

static void tune_filters(Voice *voice, double time) {
    const Layer *layer = voice->layer;
    double progress = time / voice->length;
    double scale = voice->shift * exp2(layer->sweep * exp(-time / layer->sweep_time));
    bool resonant_low = layer->lowpass.count > 0 && layer->bandpass.count == 0;
    filter_tune(&voice->low, scale * curve_at(progress, &layer->lowpass, 14000),
                resonant_low ? layer->q : FLAT_Q);
    filter_tune(&voice->band, scale * curve_at(progress, &layer->bandpass, 1000), layer->q);
    filter_tune(&voice->high, curve_at(progress, &layer->highpass, 25), FLAT_Q);
}

/* Returns the peak. */
static double synthesise(Voice *voice, double *samples, size_t count, uint32_t *random) {
    double top_hz = 0;
    for (size_t i = 0; i < count; i += frames_in(0.005)) {
        top_hz = fmax(top_hz, hz_at(voice, (double)i / SAMPLE_RATE));
    }
    Oscillator oscillator;
    oscillator_start(&oscillator, voice->layer, top_hz, random);
    double hz = 0, peak = 1e-9;
    for (size_t i = 0; i < count; i++) {
        double time = (double)i / SAMPLE_RATE;
        if (i % CONTROL_FRAMES == 0) {
            hz = hz_at(voice, time);
            tune_filters(voice, time);
        }
        double sample = filter_step(&voice->low, oscillator_step(&oscillator, hz)).low;
        if (voice->layer->bandpass.count > 0) {
            sample = filter_step(&voice->band, sample).band;
        }
        samples[i] = filter_step(&voice->high, sample).high * envelope_at(voice, time);
        peak = fmax(peak, fabs(samples[i]));
    }
    return peak;
}

static bool play_layer(Sound *sound, const Layer *layer, const Note *note, uint32_t *random) {
    Voice voice = {
        .layer = layer,
        .hz = layer->ratio * (layer->hz > 0 ? layer->hz : 440 * exp2((note->pitch - 69) / 12)),
        .shift = exp2(note->shift / 12),
        .length = layer->length > 0 ? layer->length : note->length,
    };
    size_t count = frames_in(voice.length + layer->release);
    double *samples = calloc(count, sizeof *samples);
    if (!samples) {
        perror("note");
        return false;
    }
    double gain = layer->level * note->velocity / synthesise(&voice, samples, count, random);
    double angle = (fmin(fmax(note->pan + layer->pan, -1), 1) + 1) * PI / 4;
    Frame side = {gain * cos(angle), gain * sin(angle)};
    size_t start = frames_in(note->start + layer->delay);
    for (size_t i = 0; i < count; i++) {
        Frame *frame = sound_at(sound, start + i);
        frame->left += samples[i] * side.left;
        frame->right += samples[i] * side.right;
    }
    free(samples);
    return true;
}

bool voice_play(Sound *sound, const Instrument *instrument, const Note *note, uint32_t *random) {
    for (size_t i = 0; i < instrument->layer_count; i++) {
        if (!play_layer(sound, &instrument->layers[i], note, random)) {
            return false;
        }
    }
    return true;
}
