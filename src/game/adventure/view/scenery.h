/* A stage's backdrop: a ground that tiles, and two layers of props that pass at speeds of their
 * own. It is all worked out from the time, and it dims while a boss is on the screen. */
#ifndef GAME_ADVENTURE_VIEW_SCENERY_H
#define GAME_ADVENTURE_VIEW_SCENERY_H

#include "game/adventure/rules/campaign.h"
#include "game/adventure/view/paint.h"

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

/* Shows the scenery of the stage being played. */
typedef struct Backdrop {
    const Campaign *campaign;
    const Scenery *scenery;
    const Node *field; /* the backdrop shakes and hides with it */
    float dimming;     /* from 0 to 1 */
} Backdrop;

void backdrop_init(Backdrop *backdrop, Node *parent, const Node *field, const Campaign *campaign);
void backdrop_tick(Backdrop *backdrop);

#endif
