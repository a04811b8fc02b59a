/* The cat: what it carries, what a hit costs, and its bomb. A hit first only dooms it, and a bomb
 * within the next 200 ms undoes that.
 *
 * Whatever can hurt it is tested against the whole way that it has come since the last tick, so
 * the fastest drag passes through nothing. */
#ifndef GAME_ADVENTURE_CAT_H
#define GAME_ADVENTURE_CAT_H

#include "game/adventure/basics.h"
#include "game/art/cast.h"
#include "save/formats/saved_game.h"

#define CAT_RADIUS 3.0f
#define CAT_HOME ((Vec2){CENTRE_X, 90})

enum {
    STARTING_LIVES = 2, /* spare */
    BOMBS_A_LIFE = 3,
    DOOM_TICKS = 12,
    HIT_SHIELD_TICKS = 3 * TICKS_PER_SECOND
};

typedef struct Cat {
    Node *node; /* at the centre of the hit circle */
    Node *star;
    CatFigure figure;
    Vec2 position;
    Vec2 swept_from; /* where it was at the end of the last tick */
    bool focused;
    bool gone; /* its last life is lost */

    int lives, bombs, power;
    Weapon weapon;

    /* Ticks left. */
    int doom, shield, shine, meow;
    Vec2 meow_centre;

    /* Over the whole game. */
    int lives_lost, bombs_used;
} Cat;

void cat_init(Battle *battle);
void cat_tick(Battle *battle);

/* Keeps it on the screen. `jump` draws it there at once, as a dragged cat should be. */
void cat_move_to(Cat *cat, Vec2 position, bool jump);

/* The nearest place to `position` where the cat may be. */
Vec2 cat_confine(Vec2 position);

static inline bool cat_is_exposed(const Cat *cat) {
    return !cat->shield && !cat->doom && !cat->gone;
}

/* Makes its star shine for a moment. */
static inline void cat_notice_danger(Cat *cat) {
    cat->shine = 12;
}

void cat_hit(Battle *battle);

/* A hit, if it is exposed and has met the shape. */
void cat_touch(Battle *battle, const Shape *shape);

/* Does nothing without a bomb, or while the last one is still ringing. */
void cat_bomb(Battle *battle);

#endif
