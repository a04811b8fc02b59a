/* Draws a block of the street as a terrace of houses, assembled from parts. The same `look` always
 * gives the same colours, roofs, windows and chimneys, so none of them is stored. */
#ifndef GAME_ROOFTOPS_TERRACE_H
#define GAME_ROOFTOPS_TERRACE_H

#include <meowstar/draw.h>
#include <meowstar/terrain.h>

/* Houses that lie wholly outside `view` are left out. */
void terrace_draw(DrawList *list, const House *block, uint64_t look, Rect view);

#endif
