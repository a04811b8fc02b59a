/* Stage 2, the storm: gusts, which are warned of, bend every bullet, and clouds throw lightning. */
#ifndef GAME_ADVENTURE_STORM_STORM_H
#define GAME_ADVENTURE_STORM_STORM_H

#include "game/adventure/stage.h"
#include "game/adventure/storm/art.h"

extern const Stage STORM;
extern const BossKind SERGEANT_SHEEPDOG, BARONESS_POODLE;

extern const EnemyKind GUST; /* blows away from the side that it is sent on */
extern const EnemyKind THUNDERCLOUD;

/* 1 blows to the right, and -1 to the left. */
void gust_summon(Battle *battle, float side);

#endif
