/* How the three cats differ in play. The tabby is good at everything. Pepper is fast, and hits hard
 * in a narrow line. Biscuit is slow, and covers the screen with weaker fire. */
#ifndef GAME_ADVENTURE_RULES_CAT_STATS_H
#define GAME_ADVENTURE_RULES_CAT_STATS_H

#include "save/formats/modes.h"

typedef enum BombKind {
    BOMB_MEOW,  /* a ring that spreads over the whole screen */
    BOMB_CLAWS, /* a strip from the cat to the top, which goes where the cat does */
    BOMB_PURR,  /* a lasting circle round the cat, in which bullets turn into fish */
    BOMB_KIND_COUNT
} BombKind;

typedef struct BombStats {
    BombKind kind;
    int ticks, shield_ticks;
    float damage; /* in a tick */
} BombStats;

typedef struct WeaponStats {
    float damage[MAX_POWER]; /* of a whole volley, or of the laser between volleys */

    /* Bones and yarn. */
    int shots[MAX_POWER];
    float speed;
    float spread, focused_spread; /* degrees between neighbours; below 0, they cross */
    float spacing;                /* points between neighbours as they leave */
    float homing;                 /* the share of its course that a shot corrects in a tick */

    /* The laser. */
    float widths[MAX_POWER];
    float wag; /* degrees that it swings to each side, unless focused */
} WeaponStats;

typedef struct CatStats {
    float speed, focused_speed; /* by keys or stick */
    WeaponStats weapons[WEAPON_COUNT];
    BombStats bomb;
} CatStats;

extern const CatStats CAT_STATS[CAT_COUNT];

#endif
