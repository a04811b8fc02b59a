/* The cats in a game, one for each player. */
#ifndef GAME_ADVENTURE_RULES_CATS_H
#define GAME_ADVENTURE_RULES_CATS_H

#include "game/adventure/rules/cat.h"

typedef struct Cats {
    Cat all[MAX_PLAYERS];
    int count;
} Cats;

/* Bullet sealing: nothing fires from off the screen, from its bottom sixth or close to a cat. */
bool cats_seal_fire(const Cats *cats, Vec2 muzzle);

bool cats_are_out(const Cats *cats);

/* How many are not out. */
int cats_flying(const Cats *cats);

int cats_lives_lost(const Cats *cats);
int cats_bombs_used(const Cats *cats);
int cats_min_power(const Cats *cats);

/* True while any of them has been hit, and may yet deathbomb. */
bool cats_are_hit(const Cats *cats);

/* These two pass over a cat that is out, unless all are. */
const Cat *cats_nearest(const Cats *cats, Vec2 point);
const Cat *cats_by_turn(const Cats *cats, unsigned turn);

#endif
