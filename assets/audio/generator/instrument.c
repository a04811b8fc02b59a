#include "instrument.h"

#include <string.h>

static const char *const SOURCE_NAMES[SOURCE_COUNT] = {"sine",  "triangle", "saw",    "pulse",
                                                       "organ", "fm",       "string", "noise"};

static const Layer PLAIN_LAYER = {
    .width = 0.5,
    .modulator = 1,
    .index_decay = 60,
    .ratio = 1,
    .bend_time = 0.03,
    .vibrato_rate = 5.5,
    .q = 0.7,
    .sweep_time = 0.1,
    .level = 1,
    .attack = 0.003,
    .decay = 60,
    .release = 0.05,
    .tremolo_rate = 5,
};

static bool read_settings(Layer *layer, Reader *reader) {
    const Setting settings[] = {
        {"width", 0.05, 0.95, &layer->width, NULL},
        {"modulator", 0.1, 20, &layer->modulator, NULL},
        {"index", 0, 20, &layer->index, NULL},
        {"index-decay", 0.001, 60, &layer->index_decay, NULL},
        {"partials", -1, 1, NULL, &layer->partials},
        {"hz", 20, 12000, &layer->hz, NULL},
        {"ratio", 0.25, 16, &layer->ratio, NULL},
        {"detune", -1, 1, &layer->detune, NULL},
        {"bend", -48, 48, &layer->bend, NULL},
        {"bend-time", 0.001, 10, &layer->bend_time, NULL},
        {"vibrato", 0, 12, &layer->vibrato, NULL},
        {"vibrato-rate", 0, 100, &layer->vibrato_rate, NULL},
        {"pitch", -48, 48, NULL, &layer->pitch},
        {"lowpass", 20, 18000, NULL, &layer->lowpass},
        {"bandpass", 20, 18000, NULL, &layer->bandpass},
        {"highpass", 20, 18000, NULL, &layer->highpass},
        {"q", 0.3, 30, &layer->q, NULL},
        {"sweep", -6, 6, &layer->sweep, NULL},
        {"sweep-time", 0.001, 10, &layer->sweep_time, NULL},
        {"level", 0, 4, &layer->level, NULL},
        {"pan", -1, 1, &layer->pan, NULL},
        {"delay", 0, 10, &layer->delay, NULL},
        {"length", 0.001, 10, &layer->length, NULL},
        {"attack", 0.001, 10, &layer->attack, NULL},
        {"decay", 0.001, 60, &layer->decay, NULL},
        {"sustain", 0, 1, &layer->sustain, NULL},
        {"release", 0.005, 10, &layer->release, NULL},
        {"tremolo", 0, 1, &layer->tremolo, NULL},
        {"tremolo-rate", 0, 100, &layer->tremolo_rate, NULL},
        {"swell", 0, 1, NULL, &layer->swell},
        {0},
    };
    return reader_settings(reader, settings);
}

bool instrument_read_layer(Instrument *instrument, Reader *reader) {
    const char *name = reader_word(reader);
    if (instrument->layer_count == MAX_LAYERS) {
        return reader_fail(reader, "too many layers", name);
    }
    for (int source = 0; source < SOURCE_COUNT; source++) {
        if (strcmp(name, SOURCE_NAMES[source]) == 0) {
            Layer *layer = &instrument->layers[instrument->layer_count++];
            *layer = PLAIN_LAYER;
            layer->source = (Source)source;
            return read_settings(layer, reader);
        }
    }
    return reader_fail(reader, "unknown source", name);
}

bool orchestra_read(Orchestra *orchestra, const char *path) {
    Reader reader;
    if (!reader_open(&reader, path)) {
        return false;
    }
    while (reader_next_line(&reader)) {
        const char *word = reader_word(&reader);
        if (strcmp(word, "layer") == 0 && orchestra->count > 0) {
            instrument_read_layer(&orchestra->instruments[orchestra->count - 1], &reader);
        } else if (strcmp(word, "instrument") != 0) {
            reader_fail(&reader, "expected an instrument or one of its layers", word);
        } else if (orchestra->count == MAX_INSTRUMENTS) {
            reader_fail(&reader, "too many instruments", reader.rest);
        } else {
            reader_name(&reader, orchestra->instruments[orchestra->count++].name);
        }
    }
    return reader_close(&reader);
}

const Instrument *orchestra_find(const Orchestra *orchestra, const char *name) {
    for (size_t i = 0; i < orchestra->count; i++) {
        if (strcmp(orchestra->instruments[i].name, name) == 0) {
            return &orchestra->instruments[i];
        }
    }
    return NULL;
}
