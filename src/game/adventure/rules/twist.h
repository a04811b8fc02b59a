/* One change to the rules, which holds for a whole Daily Flight. It keeps no state of its own: it
 * works from the battle's clock. */
#ifndef GAME_ADVENTURE_RULES_TWIST_H
#define GAME_ADVENTURE_RULES_TWIST_H

#include "game/adventure/rules/enemy.h"

typedef struct Twist {
    const char *name;
    const char *lines[2]; /* what it does, for the player */

    /* Each may be NULL. */
    void (*tick)(Battle *battle); /* once the bullets have moved, and before they can hit */
    void (*destroyed)(Enemy *enemy);
} Twist;

#endif
