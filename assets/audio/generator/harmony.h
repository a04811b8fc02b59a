/* Proof-reads a piece's written notes against its chords. It prints the share of their time that is
 * spent on chord tones, and each clash: a note from outside the chord that is held for over a beat
 * a semitone above one of the chord's tones, or that is the wrong third. */
#ifndef HARMONY_H
#define HARMONY_H

#include "score.h"

void harmony_report(const Piece *piece);

#endif
