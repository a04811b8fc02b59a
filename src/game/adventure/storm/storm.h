/* Stage 2, the storm: gusts, which are warned of, bend every bullet, and clouds throw rain and
 * lightning. */
#ifndef GAME_ADVENTURE_STORM_STORM_H
#define GAME_ADVENTURE_STORM_STORM_H

#include "game/adventure/stage.h"
#include "game/adventure/storm/art.h"

extern const Stage STORM;
extern const BossKind SERGEANT_SHEEPDOG, BARONESS_POODLE;

#endif
