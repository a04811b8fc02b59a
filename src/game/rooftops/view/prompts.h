/* Teaches each kind of crossing, until the player has once cleared it: a caption, and an arrow
 * where the cat should take off. */
#ifndef GAME_ROOFTOPS_VIEW_PROMPTS_H
#define GAME_ROOFTOPS_VIEW_PROMPTS_H

#include "game/core/run.h"
#include "game/rooftops/view/frame.h"

/* What clearing the block's crossing teaches. */
Lesson prompts_lesson_of(const Block *block);

/* The block whose crossing is being taught, or NULL. */
const Block *prompts_find(const Run *run, const RoofRules *rules);

/* The arrow, in the same coordinates as the houses. */
void prompts_draw_arrow(const Frame *frame, const Block *block, DrawList *list);

void prompts_draw_caption(const Run *run, const Block *block, Vec2 centre, DrawList *list);

#endif
