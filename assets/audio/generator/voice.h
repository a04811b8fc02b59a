/* Plays one note on an instrument. Each layer is scaled so that its peak is its `level`, whatever
 * its filters took away, and rises from and falls to exactly nothing, so that no note clicks. */
#ifndef VOICE_H
#define VOICE_H

#include "instrument.h"
#include "sound.h"

#include <stdint.h>

typedef struct {
    double start, length; /* Seconds. */
    double pitch;         /* A MIDI note number: 60 is middle C. */
    double velocity, pan;
    double shift; /* Semitones that move everything, even fixed pitches and filters. */
} Note;

/* Adds the note to `sound`. */
bool voice_play(Sound *sound, const Instrument *instrument, const Note *note, uint32_t *random);

#endif
