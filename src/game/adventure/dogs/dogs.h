/* The dogs that every stage may send, and guns that a wave may give them in place of their own. */
#ifndef GAME_ADVENTURE_DOGS_DOGS_H
#define GAME_ADVENTURE_DOGS_DOGS_H

#include "game/adventure/enemy.h"

/* In flyers.c. */
extern const EnemyKind PUG;       /* popcorn */
extern const EnemyKind CHIHUAHUA; /* a swarm that veers towards the cat */
extern const EnemyKind GREYHOUND; /* marks a line, and rams along it */
extern const EnemyKind RETRIEVER; /* harmless, and brings a gift */
extern const EnemyKind CHOW;      /* splits into puffs */

/* In gunners.c. */
extern const EnemyKind DALMATIAN; /* a sniper, whose sight shows where the shot will go */
extern const EnemyKind BASSET;    /* a turret */
extern const EnemyKind COLLIE;    /* spins out spirals */
extern const EnemyKind DOBERMAN;  /* fires a beam */
extern const EnemyKind BERNARD;   /* hides behind a bowl, except to fire */

/* In throwers.c. */
extern const EnemyKind CORGI;   /* lays mines */
extern const EnemyKind CHEMIST; /* lobs flasks */

extern const Gun PUG_FORK[], PUG_DARTS[], PUG_RING[];

/* A flask that flies `heading`, slows, and bursts unless it is shot first. */
void flask_throw(const Enemy *thrower, Vec2 offset, float heading);

/* For an act function: after `seconds` in view it blinks, fires `volley` and is gone. */
void enemy_burst_after(Enemy *enemy, float seconds, const Volley *volley);

#endif
