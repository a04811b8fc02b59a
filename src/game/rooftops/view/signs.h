/* The flag at the best distance, and the prompts that teach the jump and the glide where each is
 * first needed. All are drawn in the course's coordinates. There are three functions because the
 * flag goes behind the houses, the arrows in front of them, and the text on top of everything. */
#ifndef GAME_ROOFTOPS_VIEW_SIGNS_H
#define GAME_ROOFTOPS_VIEW_SIGNS_H

#include "game/core/run.h"
#include "game/rooftops/rules/rules.h"

void signs_draw_flag(const RoofRules *rules, DrawList *list);
void signs_draw_arrows(const Run *run, const RoofRules *rules, DrawList *list);

/* `scroll` is the street's position in this frame, blended between ticks. */
void signs_draw_text(const Run *run, const RoofRules *rules, float scroll, DrawList *list);

/* The lesson that the player has learned by clearing this crossing. */
Lesson signs_lesson_of(const Crossing *crossing);

#endif
