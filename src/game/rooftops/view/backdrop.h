/* The sky, its sun or moon, the clouds and two skylines. Across a border, one district's fade into
 * the next one's. */
#ifndef GAME_ROOFTOPS_VIEW_BACKDROP_H
#define GAME_ROOFTOPS_VIEW_BACKDROP_H

#include "game/rooftops/view/frame.h"
#include <meowstar/draw.h>

void roof_backdrop_draw(const Frame *frame, DrawList *list);

#endif
