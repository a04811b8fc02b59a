/* The sky, the moon, and the clouds and two skylines that slide by more slowly than the street. */
#ifndef GAME_ROOFTOPS_VIEW_BACKDROP_H
#define GAME_ROOFTOPS_VIEW_BACKDROP_H

#include <meowstar/node.h>

enum { BACKDROP_LAYERS = 3 };

typedef struct RoofBackdrop {
    Node *layers[BACKDROP_LAYERS]; /* far to near */
} RoofBackdrop;

void roof_backdrop_init(RoofBackdrop *backdrop, Node *parent);

/* Follows a street that has moved `distance` points to the left. */
void roof_backdrop_scroll(const RoofBackdrop *backdrop, float distance);

#endif
