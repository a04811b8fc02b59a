/* What a Run holds for Rooftop Run: the rules, the view of them, and the state of the button. */
#ifndef GAME_ROOFTOPS_STATE_H
#define GAME_ROOFTOPS_STATE_H

#include "game/rooftops/rules/rules.h"
#include "game/rooftops/view/view.h"

typedef struct Rooftops {
    RoofRules rules;
    RoofView view;
    unsigned held; /* a bit for each key, button or pointer that holds the jump button down */
    bool pressed;  /* it was pressed since the last tick */
    int ticks_since_over;
} Rooftops;

#endif
