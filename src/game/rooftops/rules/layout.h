/* The geometry of each kind of crossing. Widths are set in ticks of running, so that a crossing
 * asks for the same timing at any speed. They are estimates: crossing.c proves the result. */
#ifndef GAME_ROOFTOPS_RULES_LAYOUT_H
#define GAME_ROOFTOPS_RULES_LAYOUT_H

#include "game/rooftops/rules/jump.h"

typedef struct Layout {
    CrossingKind kind;
    float window;  /* the ticks that it should leave for the press */
    float rise;    /* wanted for the next roof; each kind keeps it within its own bounds */
    float max_gap; /* for a plain gap */
    float variety; /* from 0 to 1, for whatever else may differ between two of a kind */
    float ease;    /* ticks to add to the window, after an estimate has fallen short */
} Layout;

/* Sets the block's crossing and things. Its roof and speed must be set. Returns the jump that the
 * crossing is meant for. */
Jump layout_apply(Block *block, Layout layout);

#endif
