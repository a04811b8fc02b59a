/* A gun is constant data that says when a volley is fired, from where and which way. A dog or a
 * boss phase has a list of them, which all run on one clock:
 *
 *     GUNS({.first = 1, .every = 2, .aim = AIM_AT_CAT,
 *           .volley = {BULLET_ROUND, {1, 3, 5}, 120, 15}})
 *
 * Times are seconds and angles degrees. An enemy on the right fires the mirror image. */
#ifndef GAME_ADVENTURE_GUNS_H
#define GAME_ADVENTURE_GUNS_H

#include "game/adventure/bullets.h"

typedef enum Aim {
    AIM_AHEAD,    /* the way that the enemy faces, which is down unless it says otherwise */
    AIM_AT_CAT,   /* afresh for each shot */
    AIM_LOCKED,   /* where the cat was when the salvo began */
    AIM_AT_TARGET /* at Enemy.target */
} Aim;

typedef struct Gun {
    float first, every; /* when a salvo begins */
    int shots;          /* in a salvo, if more than one */
    float gap;          /* between them */

    Vec2 muzzle;     /* from the enemy's centre */
    float barrel;    /* and then this far along the aim */
    bool paired;     /* its mirror image fires too */
    bool alternates; /* every other salvo is the mirror image */

    Aim aim;
    float angle;
    float step;                 /* added for each shot of a salvo */
    float turn;                 /* added each second */
    float swing, swing_seconds; /* added, to and fro */
    float scatter;              /* added at random, up to this much either way */

    Volley volley;
} Gun;

#define GUNS(...) ((const Gun[]){__VA_ARGS__, {.every = 0}})

/* Fires whichever are due on this tick of their clock. */
void guns_fire(Enemy *enemy, const Gun *guns, int clock);

#endif
