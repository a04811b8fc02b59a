/* Turns a tick's events into sounds, particles and callouts. */
#ifndef GAME_ROOFTOPS_VIEW_FEEDBACK_H
#define GAME_ROOFTOPS_VIEW_FEEDBACK_H

#include "game/core/cues.h"
#include "game/rooftops/view/callouts.h"
#include "game/rooftops/view/effects.h"

typedef struct Feedback {
    Cues *cues;
    RoofEffects effects;
    Callouts callouts;
} Feedback;

void feedback_show(Feedback *feedback, const RoofRules *rules, const RoofEvents *events);

/* Celebrates a record or a mission. The text must be constant, and may be NULL. */
void feedback_cheer(Feedback *feedback, const RoofRules *rules, const char *title,
                    const char *detail);

#endif
