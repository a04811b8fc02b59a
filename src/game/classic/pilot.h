/* The demo pilot. It watches where things are and how they have been moving, tries each way of
 * steering a little into the future, and takes the safest one that lines up a shot. */
#ifndef GAME_CLASSIC_PILOT_H
#define GAME_CLASSIC_PILOT_H

#include "game/classic/state.h"

typedef struct Track {
    Vec2 position, velocity, acceleration; /* in points and ticks */
} Track;

typedef struct ClassicPilot {
    Track dogs[DOG_COUNT];
    Vec2 steering;
} ClassicPilot;

void classic_pilot_play(Run *run, void *memory);

#endif
