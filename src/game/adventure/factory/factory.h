/* Stage 3, the biscuit factory: belts drag bullets sideways, and presses narrow the way. */
#ifndef GAME_ADVENTURE_FACTORY_FACTORY_H
#define GAME_ADVENTURE_FACTORY_FACTORY_H

#include "game/adventure/factory/art.h"
#include "game/adventure/stage.h"

extern const Stage FACTORY;
extern const BossKind CHEF_BOXER, FOREMAN_DACHSHUND;

/* Each runs or reaches away from the side that it is sent on. */
extern const EnemyKind BELT, CRATE_BELT, TURRET_BELT, PRESS;

extern const EnemyKind GEAR;

/* The floor passes at this speed, and so does all that stands on it. */
#define FACTORY_SPEED 56.0f

#endif
