/* Everything that is seen and heard of a game of Rooftop Run. It reads the rules' state and
 * events, and changes neither. */
#ifndef GAME_ROOFTOPS_VIEW_VIEW_H
#define GAME_ROOFTOPS_VIEW_VIEW_H

#include "game/core/run.h"
#include "game/rooftops/rules/rules.h"
#include "game/rooftops/view/backdrop.h"
#include "game/rooftops/view/effects.h"
#include "game/rooftops/view/figure.h"

enum { ROOF_VIEW_NODES = ROOF_MAX_PARTICLES + 16 };

typedef struct RoofView {
    const Run *run;
    const RoofRules *rules;
    Node *camera; /* the parent of all that shakes and slides in a crash */
    Node *street; /* it scrolls, so that it can be drawn in the course's coordinates */
    Node *signs;  /* it scrolls with the street, and draws text on top of the cat */
    RoofBackdrop backdrop;
    RoofFigure figure;
    RoofEffects effects;
} RoofView;

/* Adds its nodes to the run's world. `view` must not move afterwards. */
void roof_view_init(RoofView *view, const Run *run, const RoofRules *rules);

/* Call once a tick, with what roof_rules_tick returned. */
void roof_view_update(RoofView *view, const RoofEvents *events);

void roof_view_draw_hit_areas(const RoofView *view, DrawList *list);

#endif
