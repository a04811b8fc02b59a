/* The demo pilot. Before each crossing it tries every moment of take-off on a copy of the cat, and
 * takes the middle of those that reach the next roof. It does not read what the builder measured,
 * nor which jump a crossing is meant for. */
#ifndef GAME_ROOFTOPS_PILOT_H
#define GAME_ROOFTOPS_PILOT_H

#include "game/core/run.h"
#include "game/rooftops/rules/jump.h"
#include "game/rooftops/rules/rules.h"

/* Ticks are values of rules->ticks. */
typedef struct RoofPilot {
    bool keeps_low;            /* it leaves the high ways alone */
    int first_tick, last_tick; /* the longest stretch in which the jump works */
    int jump_tick;             /* when it will press */
    Jump jump;
    bool holding;
} RoofPilot;

/* Makes a plan if the cat is near a crossing without one, and says whether it did. */
bool roof_pilot_plan(RoofPilot *pilot, const RoofRules *rules);

/* What the plan does with the button in the next tick. */
CatButton roof_pilot_button(const RoofPilot *pilot, const RoofRules *rules);

/* Presses or releases the button as the plan says, through ordinary input. */
void roof_pilot_follow(RoofPilot *pilot, Run *run);

/* Plans and follows, as a Mode's pilot function. `memory` is a RoofPilot. */
void roof_pilot_play(Run *run, void *memory);

#endif
