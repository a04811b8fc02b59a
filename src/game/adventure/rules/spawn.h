/* How enemies come and go. */
#ifndef GAME_ADVENTURE_RULES_SPAWN_H
#define GAME_ADVENTURE_RULES_SPAWN_H

#include "game/adventure/rules/battle.h"

enum { DISMISS_TICKS = 20 };

/* Each returns NULL if the pool is full. */
Enemy *enemy_spawn(Battle *battle, const EnemyKind *kind, Vec2 position, float side);
Enemy *enemy_spawn_rider(Enemy *carrier, const EnemyKind *kind, Vec2 offset);

/* Spawns one that starts from `parent` and drifts. Also NULL if the cat seals it. */
Enemy *enemy_throw(const Enemy *parent, const EnemyKind *kind, Vec2 offset, Vec2 drift);

/* Takes it away with its riders and beams. It scores and drops nothing. */
void enemy_remove(Enemy *enemy);

/* Fades out all but the boss and its parts. */
void enemies_dismiss(Battle *battle);
void enemies_remove_all(Battle *battle);

#endif
