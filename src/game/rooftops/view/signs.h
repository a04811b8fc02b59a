/* What stands in the street to be read: the sign at each border, and the flag at the best distance.
 * Their text is drawn apart from them, with the rest of the frame's. */
#ifndef GAME_ROOFTOPS_VIEW_SIGNS_H
#define GAME_ROOFTOPS_VIEW_SIGNS_H

#include "game/rooftops/view/frame.h"
#include <meowstar/draw.h>

/* `best` is in metres, and 0 for no flag. */
void signs_draw(const Frame *frame, int best, DrawList *list);
void signs_draw_text(const Frame *frame, int best, DrawList *list);

#endif
