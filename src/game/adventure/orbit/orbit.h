/* Stage 4, orbit: wells curve bullets, rocks break up, and dogs come from behind. */
#ifndef GAME_ADVENTURE_ORBIT_ORBIT_H
#define GAME_ADVENTURE_ORBIT_ORBIT_H

#include "game/adventure/orbit/art.h"
#include "game/adventure/stage.h"

extern const Stage ORBIT;
extern const BossKind SHIBA_SCOUT, COMMANDER_HUSKY;

extern const EnemyKind WELL, LARGE_ROCK, MEDIUM_ROCK;

#endif
