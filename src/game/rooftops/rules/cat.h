/* How the cat moves. A RoofCat is plain data and roof_cat_step is its whole physics, so the
 * street's builder, the pilot and the tests can each step a copy to see what would happen. */
#ifndef GAME_ROOFTOPS_RULES_CAT_H
#define GAME_ROOFTOPS_RULES_CAT_H

#include "game/rooftops/rules/cat_state.h"

/* Returns a cat that is running at CAT_HOME_X, with a scroll that puts it at `place`. */
RoofCat roof_cat_make(Vec2 place, float speed);

/* One tick. It changes nothing in the street. A cat that has crashed stays where it is. */
CatEvents roof_cat_step(RoofCat *cat, Stretch street, CatButton button);

#endif
