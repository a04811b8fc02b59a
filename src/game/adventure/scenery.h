/* A stage's backdrop: a ground that tiles, and two layers of props that pass at speeds of their
 * own. It is all worked out from the time, and it dims while a boss is on the screen. */
#ifndef GAME_ADVENTURE_SCENERY_H
#define GAME_ADVENTURE_SCENERY_H

#include "game/adventure/basics.h"

typedef struct Prop {
    const Picture *picture;
    float x;
    bool mirrored;
    bool once; /* left out when the list comes round again */
} Prop;

typedef struct PropLayer {
    const Prop *props;
    int count;
    float speed;
    float spacing; /* points from each to the next */
} PropLayer;

typedef struct Scenery {
    const Picture *ground;
    float speed;
    PropLayer far, near;
    void (*paint_weather)(DrawList *list, float seconds); /* may be NULL */
} Scenery;

void scenery_init(Battle *battle);

#endif
