/* An instrument is a few layers that sound together. A layer is one source, shaped by a pitch
 * curve, filters and an envelope; docs/sound.md explains each setting. Times are in seconds and
 * intervals in semitones. The orchestra is the file of instruments that every score shares. */
#ifndef INSTRUMENT_H
#define INSTRUMENT_H

#include "reader.h"

enum { MAX_LAYERS = 12, MAX_INSTRUMENTS = 64 };

typedef enum { SINE, TRIANGLE, SAW, PULSE, ORGAN, FM, STRING, NOISE, SOURCE_COUNT } Source;

typedef struct {
    Source source;
    double width, modulator, index, index_decay;
    Curve partials;

    double hz, ratio, detune, bend, bend_time, vibrato, vibrato_rate;
    Curve pitch;

    Curve lowpass, bandpass, highpass;
    double q, sweep, sweep_time;

    double level, pan, delay, length, attack, decay, sustain, release, tremolo, tremolo_rate;
    Curve swell;
} Layer;

typedef struct {
    char name[MAX_NAME];
    Layer layers[MAX_LAYERS];
    size_t layer_count;
} Instrument;

typedef struct {
    Instrument instruments[MAX_INSTRUMENTS];
    size_t count;
} Orchestra;

/* Reads the rest of a `layer` line. */
bool instrument_read_layer(Instrument *instrument, Reader *reader);
bool orchestra_read(Orchestra *orchestra, const char *path);
/* NULL if there is none of that name. */
const Instrument *orchestra_find(const Orchestra *orchestra, const char *name);

#endif
