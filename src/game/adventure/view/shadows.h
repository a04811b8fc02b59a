/* The shadows of the cat and the enemies. Each is its figure drawn again, flat and dark, and
 * further off for what flies than for what stands. */
#ifndef GAME_ADVENTURE_VIEW_SHADOWS_H
#define GAME_ADVENTURE_VIEW_SHADOWS_H

#include "game/adventure/view/cat_view.h"
#include "game/adventure/view/figures.h"

typedef struct Shadows {
    const Figures *figures;
    const CatView *cats;
    int cat_count;
    float opacity; /* the stage's */
} Shadows;

void shadows_init(Shadows *shadows, Node *field, const Figures *figures, const CatView *cats,
                  int cat_count);

#endif
