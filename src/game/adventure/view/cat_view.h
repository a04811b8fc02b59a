/* The cat's figure, with its hit star and shield. The star shines when a bullet is near. */
#ifndef GAME_ADVENTURE_VIEW_CAT_VIEW_H
#define GAME_ADVENTURE_VIEW_CAT_VIEW_H

#include "game/adventure/view/paint.h"
#include "game/art/cast.h"

typedef struct CatView {
    const Battle *battle;
    Node *node; /* at the centre of the hit circle */
    Node *star;
    CatFigure figure;
    float last_x;
    int shine_ticks;
} CatView;

void cat_view_init(CatView *view, Node *field, const Battle *battle);
void cat_view_tick(CatView *view);

/* Shows it in its new place at once, with no blending, as a dragged cat should be. */
void cat_view_jump(CatView *view);

void cat_view_lose_life(CatView *view);

#endif
