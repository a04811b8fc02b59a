/* The cat's automatic fire. Bones spread, the laser pointer pierces dogs and shields and sweeps
 * with the cat, and yarn is weaker but finds its own way. Focusing narrows each of them. */
#ifndef GAME_ADVENTURE_WEAPONS_H
#define GAME_ADVENTURE_WEAPONS_H

#include "game/adventure/basics.h"
#include "save/formats/saved_game.h"

#define SHOT_RADIUS 5.0f

enum { MAX_SHOTS = 96 };

typedef struct Shot {
    Vec2 position, previous, velocity;
    Weapon weapon;
    float damage;
    int age;
    int quarry;       /* yarn: the slot of the enemy that it chases */
    uint64_t pierced; /* laser: bit n is the enemy in slot n */
} Shot;

typedef struct Shots {
    Shot all[MAX_SHOTS];
    int count;
} Shots;

void weapons_init(Battle *battle);
void weapons_tick(Battle *battle);

#endif
