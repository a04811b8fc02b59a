/* The dogs that every stage may send, and guns that a wave may give them in place of their own. */
#ifndef GAME_ADVENTURE_ENEMIES_DOGS_H
#define GAME_ADVENTURE_ENEMIES_DOGS_H

#include "game/adventure/rules/enemy.h"

/* In flyers.c. */
extern const EnemyKind PUG;       /* popcorn */
extern const EnemyKind CHIHUAHUA; /* a swarm that veers towards the cat */
extern const EnemyKind GREYHOUND; /* marks a line, and rams along it */
extern const EnemyKind RETRIEVER; /* harmless, and brings a pickup */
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

/* What those dogs break into, carry or throw. */
extern const EnemyKind PUFF, BOWL, MINE, FLASK;

extern const Gun PUG_FORK[MAX_GUNS], PUG_DARTS[MAX_GUNS], PUG_RING[MAX_GUNS];

/* A flask that flies `heading`, slows, and bursts unless it is shot first. */
void flask_throw(const Enemy *thrower, Vec2 offset, float heading);

/* For an act function: after `seconds` on the screen it fires `volley` and is gone. */
void enemy_burst_after(Enemy *enemy, float seconds, const Volley *volley);

#endif
