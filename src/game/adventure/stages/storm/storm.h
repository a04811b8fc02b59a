/* Stage 2, the storm: gusts, which are warned of, bend every bullet, and clouds throw rain and
 * lightning. */
#ifndef GAME_ADVENTURE_STAGES_STORM_STORM_H
#define GAME_ADVENTURE_STAGES_STORM_STORM_H

#include "game/adventure/rules/stage.h"

extern const Stage STORM;
extern const BossKind SERGEANT_SHEEPDOG, BARONESS_POODLE;
extern const Phase APRIL_SHOWERS, CROSSWINDS, EYE_OF_THE_STORM;
extern const EnemyKind SHEEPDOG_BODY, POODLE_BODY;

#endif
