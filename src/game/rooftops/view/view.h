/* Everything that is seen and heard of a game of Rooftop Run. It reads the rules' state and
 * events, and changes neither. It can be started at any tick of a game. */
#ifndef GAME_ROOFTOPS_VIEW_VIEW_H
#define GAME_ROOFTOPS_VIEW_VIEW_H

#include "game/core/run.h"
#include "game/rooftops/view/feedback.h"
#include "game/rooftops/view/figure.h"

enum { ROOF_VIEW_NODES = ROOF_MAX_PARTICLES + 2 * ROOF_FIGURE_NODES + 8 };

typedef struct RoofView {
    const Run *run;
    const RoofRules *rules;
    const RoofRules *ghost; /* another run of the same street, or NULL */
    Outfit outfit;
    int best; /* the distance to beat in metres, or 0 */

    /* These nodes draw nothing. Their positions are blended between ticks, as any node's are. */
    Node *camera;      /* how far the view has shaken and slid in a crash */
    Node *motion;      /* x is the street's scroll, and y rises by 1 in each tick */
    Node *ghost_place; /* where the ghost's screen is on the cat's */

    Node *hud;
    double travelled; /* by the train */
    float train_speed;
    int metres;
    RoofFigure figure, ghost_figure;
    Feedback feedback;
} RoofView;

/* Adds the view's nodes to the run's world. The fields before `camera` must be set, and `view` must
 * not move afterwards. */
void roof_view_init(RoofView *view);

/* Call once a tick, with what roof_rules_tick returned for each game. */
void roof_view_update(RoofView *view, const RoofEvents *events, const RoofEvents *ghost_events);

void roof_view_dress(RoofView *view, Outfit outfit);

/* For a run that is only a page's backdrop. */
void roof_view_hide_hud(RoofView *view);

void roof_view_use_sheets(const RoofView *view, DrawList *list);
void roof_view_draw_hit_areas(const RoofView *view, DrawList *list);

#endif
