/* All that is seen and heard of one stage. */
#ifndef GAME_ADVENTURE_VIEW_STAGE_LOOK_H
#define GAME_ADVENTURE_VIEW_STAGE_LOOK_H

#include "game/adventure/view/look.h"
#include "game/adventure/view/scenery.h"

typedef struct StageLook {
    const Sheet *sheet;
    Music music, boss_music;
    const Scenery *scenery;
    float shadows;     /* their opacity; 0 where there is nothing for them to fall on */
    const Look *looks; /* of its own enemies, and of any common dog that it shows its own way */
    int look_count;
} StageLook;

#endif
