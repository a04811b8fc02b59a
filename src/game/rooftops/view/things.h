/* Draws the things that the cat meets. Each is animated from the tick on which it was touched, so a
 * frame is right however the game came to it. */
#ifndef GAME_ROOFTOPS_VIEW_THINGS_H
#define GAME_ROOFTOPS_VIEW_THINGS_H

#include "game/rooftops/view/frame.h"
#include <meowstar/draw.h>

/* The posts, chimneys and barrows that hold them up, which are behind the buildings. */
void things_draw_supports(const Frame *frame, const Block *block, DrawList *list);

void things_draw(const Frame *frame, const Block *block, DrawList *list);

void things_draw_rope(DrawList *list, Vec2 from, Vec2 to, float width);

#endif
