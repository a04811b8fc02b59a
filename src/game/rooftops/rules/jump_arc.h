/* The full jump, perhaps with the umbrella opened at its top. The street is built to fit its arc,
 * and the pilot plays it. */
#ifndef GAME_ROOFTOPS_RULES_JUMP_ARC_H
#define GAME_ROOFTOPS_RULES_JUMP_ARC_H

#include "game/rooftops/rules/cat.h"

enum { ARC_UMBRELLA_TICK = 20, ARC_MAX_TICKS = 200 };

/* The state of the button in a full jump, `tick` ticks after take-off. */
CatButton full_jump_button(int tick, bool glides);

/* Where the cat's feet are after each tick of the jump, relative to the take-off. */
typedef struct Arc {
    Vec2 points[ARC_MAX_TICKS];
} Arc;

void arc_trace(Arc *arc, float speed, bool glides);

/* These return the first and the last tick on which the arc is `rise` or more above the take-off.
 * The arc must reach that height. */
int arc_first_above(const Arc *arc, float rise);
int arc_last_above(const Arc *arc, float rise);

#endif
