/* The clouds that fight, and the lightning that the Baroness shares with them. */
#ifndef GAME_ADVENTURE_STORM_CLOUDS_H
#define GAME_ADVENTURE_STORM_CLOUDS_H

#include "game/adventure/enemy.h"

extern const EnemyKind RAINCLOUD;    /* lets down a curtain of drops, for the wind to bend */
extern const EnemyKind THUNDERCLOUD; /* strikes straight down */

static inline bool enemy_is_cloud(const Enemy *enemy) {
    return enemy->kind == &RAINCLOUD || enemy->kind == &THUNDERCLOUD;
}

void lightning_strike(const Enemy *source, Vec2 muzzle, float heading);

/* Call on every tick. As each of the source's bolts lands, it leaves `sparks` along its length,
 * `spacing` points apart, which head out from its sides. */
void lightning_shed_sparks(const Enemy *source, const Volley *sparks, float spacing);

#endif
