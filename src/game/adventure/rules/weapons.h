/* The cat's automatic fire. Bones spread, the laser pointer pierces dogs and shields and sweeps
 * with the cat, and yarn is weaker but homes in. Focusing narrows each of them. */
#ifndef GAME_ADVENTURE_RULES_WEAPONS_H
#define GAME_ADVENTURE_RULES_WEAPONS_H

#include "game/adventure/rules/enemy.h"

#define SHOT_RADIUS 5.0f

enum { MAX_SHOTS = 96, FIRE_INTERVAL_TICKS = 6 };

typedef struct Shot {
    Vec2 position, previous, velocity;
    Weapon weapon;
    float damage;
    int age;
    int target_slot;  /* the enemy that yarn is chasing, or -1 */
    uint64_t pierced; /* bit n is set once it has hit the enemy in slot n */
} Shot;

typedef struct Shots {
    Shot all[MAX_SHOTS];
    int count;
} Shots;

/* One volley of the cat's weapon. A full pool drops what does not fit. */
void shots_fire(Shots *shots, const Cat *cat);

/* One tick of flight. False once it has left the screen, or is too old. */
bool shot_move(Shot *shot, const Cat *cat, const Enemies *enemies);

#endif
