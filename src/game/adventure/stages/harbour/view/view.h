/* What is seen and heard of the harbour stage. */
#ifndef GAME_ADVENTURE_STAGES_HARBOUR_VIEW_VIEW_H
#define GAME_ADVENTURE_STAGES_HARBOUR_VIEW_VIEW_H

#include "game/adventure/stages/harbour/view/art.h"
#include "game/adventure/view/stage_look.h"

extern const Scenery HARBOUR_SCENERY; /* in scenery.c */
extern const StageLook HARBOUR_LOOK;  /* in looks.c */

#endif
