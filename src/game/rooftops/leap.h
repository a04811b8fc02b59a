/* A leap is the plain way from one roof to the next: a full jump, perhaps with the umbrella opened
 * at its top. The street is built to fit leaps and the pilot plays them. */
#ifndef GAME_ROOFTOPS_LEAP_H
#define GAME_ROOFTOPS_LEAP_H

#include "game/rooftops/cat.h"

enum { LEAP_UMBRELLA_TICK = 20, LEAP_LONGEST_TICKS = 200 };

/* The button, `tick` ticks after take-off. */
CatButton leap_button(int tick, bool glides);

/* Where the cat's feet are after each tick of a leap, from where they took off. */
typedef struct Arc {
    Vec2 points[LEAP_LONGEST_TICKS];
} Arc;

void arc_trace(Arc *arc, float speed, bool glides);

/* The first and the last point that is `rise` or more above the take-off. The arc must get there.
 */
int arc_first_above(const Arc *arc, float rise);
int arc_last_above(const Arc *arc, float rise);

#endif
