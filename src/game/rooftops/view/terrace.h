/* Draws a block of the street as a terrace of houses, assembled from its district's parts. The same
 * `art_seed` always gives the same colours, roofs, windows and chimneys, so none of them is stored.
 */
#ifndef GAME_ROOFTOPS_VIEW_TERRACE_H
#define GAME_ROOFTOPS_VIEW_TERRACE_H

#include "game/rooftops/art/look.h"

/* Houses that lie wholly outside `view` are left out. */
void terrace_draw(DrawList *list, const Block *block, const Architecture *parts, Rect view);

#endif
