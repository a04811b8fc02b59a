/* The cat as it is seen: its pose, its squash and stretch, its umbrella and its crash. It follows
 * a RoofCat, and has no effect on play. */
#ifndef GAME_ROOFTOPS_VIEW_FIGURE_H
#define GAME_ROOFTOPS_VIEW_FIGURE_H

#include "game/rooftops/rules/cat.h"
#include <meowstar/node.h>

typedef struct RoofFigure {
    Node *node; /* at its feet */
    Node *body, *umbrella;
    float stride; /* how far through the frames of its run or glide */
    float squash; /* flat when positive, tall when negative */
    float squash_speed;
    int dazed_ticks; /* ticks left of the pose after a bump */
    int crash_ticks; /* since it crashed */
    Vec2 tumble;     /* its velocity once it has peeled off the wall */
} RoofFigure;

void roof_figure_init(RoofFigure *figure, Node *parent, int z, const RoofCat *cat);

/* Call once a tick, with what roof_cat_step returned. */
void roof_figure_update(RoofFigure *figure, const RoofCat *cat, CatEvents events);

#endif
