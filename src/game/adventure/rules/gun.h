/* A gun is constant data that says when a volley is fired, from where and which way. A dog or a
 * boss phase has up to MAX_GUNS, which all run on one clock:
 *
 *     .guns = {{.first = 1, .every = 2, .aim = AIM_AT_CAT,
 *               .volley = {.kind = BULLET_ROUND, .count = {1, 3, 5}, .speed = 120, .spread = 15}}}
 *
 * Times are seconds and angles degrees. An enemy on the right fires the mirror image. */
#ifndef GAME_ADVENTURE_RULES_GUN_H
#define GAME_ADVENTURE_RULES_GUN_H

#include "game/adventure/rules/bullets.h"

enum { MAX_GUNS = 3 };

typedef enum Aim {
    AIM_AHEAD,    /* along Enemy.facing, which is down unless a script turns it */
    AIM_AT_CAT,   /* afresh for each shot */
    AIM_LOCKED,   /* where the cat was when the burst began */
    AIM_AT_TARGET /* at Enemy.target */
} Aim;

typedef struct Gun {
    float first, every; /* when each burst begins; an unused gun's `every` is 0 */
    int shots;          /* in a burst, if more than one */
    float shot_gap;

    Vec2 muzzle;     /* from the enemy's centre */
    float barrel;    /* moves the muzzle this far along the aim */
    bool paired;     /* its mirror image fires too */
    bool alternates; /* every other burst is the mirror image */

    /* The rest of these are added to the aim. */
    Aim aim;
    float angle;
    float step;                 /* for each shot of a burst */
    float turn;                 /* for each second */
    float swing, swing_seconds; /* to and fro */
    float scatter;              /* at random, up to this much either way */

    Volley volley;
} Gun;

#endif
