/* Everything that is seen and heard of a game of Rooftop Run. It reads the rules' state, and
 * changes none of it. */
#ifndef GAME_ROOFTOPS_VIEW_H
#define GAME_ROOFTOPS_VIEW_H

#include "game/rooftops/state.h"

enum { VIEW_NODES = MAX_PARTICLES + 16 };

void roof_view_init(Rooftops *game);

/* Once a tick. The street has moved `distance` points to the left. */
void roof_view_follow(Rooftops *game, CatEvents events, float distance);

/* The houses' edges are now `shift` less, and the scroll that much more. */
void roof_view_rebase(const Rooftops *game, float shift);

void roof_view_draw_hit_areas(const Run *run, DrawList *list);

#endif
