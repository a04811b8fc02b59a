/* The cat as it is seen: its pose, its squash and stretch, its umbrella and its crash. It follows
 * a Cat and decides nothing. */
#ifndef GAME_ROOFTOPS_FIGURE_H
#define GAME_ROOFTOPS_FIGURE_H

#include "game/rooftops/cat.h"
#include <meowstar/node.h>

typedef struct Figure {
    Node *node; /* at its feet */
    Node *body, *umbrella;
    float stride; /* how far through the frames of its run or glide */
    float squash; /* flat when positive, tall when negative */
    float squash_speed;
    int dazed_ticks; /* left, after a bump */
    int crash_ticks; /* since it crashed */
    Vec2 tumble;     /* its velocity once it has peeled off the wall */
} Figure;

void roof_figure_init(Figure *figure, Node *parent, int z, const Cat *cat);

/* Call once a tick, with what cat_step returned. */
void roof_figure_follow(Figure *figure, const Cat *cat, CatEvents events);

#endif
