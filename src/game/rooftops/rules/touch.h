/* What dogs, crates, signals, awnings, warm air and washing lines do to a cat that meets them. It
 * is the last part of roof_cat_step. */
#ifndef GAME_ROOFTOPS_RULES_TOUCH_H
#define GAME_ROOFTOPS_RULES_TOUCH_H

#include "game/rooftops/rules/cat_state.h"

/* Points a tick. */
#define AWNING_BOUNCE_SPEED 11.0f

/* `feet_before` is the height of the cat's feet before this tick's move. */
void touch_things(RoofCat *cat, Stretch street, float feet_before, CatEvents *events);

#endif
