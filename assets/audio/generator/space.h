/* The room that the instruments play in. Each function adds to `mix` what comes back when `send`,
 * a sound of the same length, is played into it. In a loop the tails wrap round. */
#ifndef SPACE_H
#define SPACE_H

#include "sound.h"

/* Darkening repeats, `seconds` apart, that bounce from side to side. */
void space_echo(Sound *mix, const Sound *send, double seconds);
/* A hall whose tail falls by 60 dB in `seconds`. */
void space_reverb(Sound *mix, const Sound *send, double seconds);

#endif
