/* The demo pilot. On each roof it tries every moment of take-off on a copy of the cat, and takes
 * the middle of those that reach the next roof. It knows nothing of how the street was built, and
 * plays by pressing the button. */
#ifndef GAME_ROOFTOPS_PILOT_H
#define GAME_ROOFTOPS_PILOT_H

#include "game/core/run.h"

/* 150 ms from the first tick on which a press works to the last. */
enum { FAIR_WINDOW_TICKS = 9 };

/* Ticks are values of run->ticks. */
typedef struct RoofPilot {
    int first_tick, last_tick; /* the longest stretch in which a jump works */
    bool glides;
    int jump_tick, umbrella_tick; /* when it will press */
    bool has_plan, holding;
} RoofPilot;

/* Makes a plan if the cat is on a roof without one, and says whether it did. */
bool roof_pilot_plan(RoofPilot *pilot, const Run *run);

/* Presses or releases the button as the plan says. */
void roof_pilot_follow(RoofPilot *pilot, Run *run);

/* Plans and follows, as a Mode's pilot function. `memory` is a RoofPilot. */
void roof_pilot_play(Run *run, void *memory);

#endif
