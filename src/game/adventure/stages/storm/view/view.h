/* What is seen and heard of the storm stage. */
#ifndef GAME_ADVENTURE_STAGES_STORM_VIEW_VIEW_H
#define GAME_ADVENTURE_STAGES_STORM_VIEW_VIEW_H

#include "game/adventure/stages/storm/view/art.h"
#include "game/adventure/view/stage_look.h"

extern const Scenery STORM_SCENERY; /* in scenery.c */
extern const StageLook STORM_LOOK;  /* in looks.c */

#endif
