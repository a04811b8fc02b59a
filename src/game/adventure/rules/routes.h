/* The ways in which a wave can fly. Each starts from its lane, and turns towards the middle of the
 * screen if it turns at all, so the mirror image needs no route of its own. */
#ifndef GAME_ADVENTURE_RULES_ROUTES_H
#define GAME_ADVENTURE_RULES_ROUTES_H

#include "game/adventure/rules/stage.h"

Route route_dive;   /* straight down */
Route route_weave;  /* down, from side to side */
Route route_swoop;  /* down, and out by the far side */
Route route_hook;   /* down, round and back up */
Route route_loop;   /* down, once round a loop, and out by the far side */
Route route_cross;  /* in from the near side at `height`, and out by the far one */
Route route_perch;  /* down to `height`, a stay of five seconds, and back up */
Route route_stand;  /* appears at `height`, and stays */
Route route_behind; /* after a warning, up from the bottom to `height`, a short stay, and on */

#endif
