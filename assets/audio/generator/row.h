/* The notation. A row is bars between | signs; the steps in a bar share it equally, and each is a
 * note, a part of the current chord, a drum stroke, a tie or a rest (see docs/sound.md). A row of
 * chords is written the same way. Positions and lengths are in bars, and pitches in MIDI numbers.
 */
#ifndef ROW_H
#define ROW_H

#include "reader.h"

enum { OCTAVE = 12, MIDDLE_C = 60, MAX_STEPS = 256, MAX_CHORD_TONES = 4 };

typedef struct {
    int root, bass;             /* Semitones above C. */
    int tones[MAX_CHORD_TONES]; /* Semitones above the root. A triad's fourth is the octave. */
} Chord;

typedef enum { REST, TIE, WRITTEN_NOTE, CHORD_TONE, BASS_NOTE, WHOLE_CHORD, STROKE } StepKind;

typedef struct {
    StepKind kind;
    double position, length, velocity;
    int pitch; /* A written note's pitch; for other steps, whole octaves to add. */
    int tone;  /* Which of the chord's tones. */
    Chord chord;
} Step;

typedef struct {
    Step steps[MAX_STEPS]; /* Without ties, which have lengthened the step before them. */
    size_t count;
    int bars;
} Row;

/* Each adds the rest of the line to the row. `beats` is the number in a bar. */
bool row_read_notes(Row *row, Reader *reader, int beats);
bool row_read_chords(Row *row, Reader *reader, int beats);
/* The chord that sounds at a position. The row must have one. */
const Chord *row_chord_at(const Row *chords, double position);
bool chord_contains(const Chord *chord, int pitch);

#endif
