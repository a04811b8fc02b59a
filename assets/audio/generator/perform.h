/* Turns one track's rows into notes in time: it follows the tempo and the swing, picks the pitches
 * that the rows leave to the chords, and varies the touch a little, as a player would. */
#ifndef PERFORM_H
#define PERFORM_H

#include "score.h"
#include "sound.h"

/* How long the sections last, without the last notes' tails. */
double perform_seconds(const Piece *piece);
/* Adds the track to `sound`, moved by `shift` semitones. */
bool perform_track(Sound *sound, const Piece *piece, size_t track, double shift);

#endif
