/* How loud a sound is, and keeping its peaks down. Loudness is in LUFS, weighted for the ear as in
 * ITU-R BS.1770. A loop's is the gated mean; an effect's is that of its loudest 100 ms, because
 * most effects are over before the standard's 400 ms block is. */
#ifndef LEVEL_H
#define LEVEL_H

#include "sound.h"

double level_loudness(const Sound *sound);
void level_set_loudness(Sound *sound, double lufs);
/* Ducks smoothly round every peak that is above the ceiling. */
bool level_limit(Sound *sound, double ceiling);

double level_decibels(double gain);
double level_gain(double decibels);

#endif
