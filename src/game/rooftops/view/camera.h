/* Fits the street to the window. A wide one shows more of it, mostly ahead, and a narrow one shows
 * it smaller. The rules know nothing of either. */
#ifndef GAME_ROOFTOPS_VIEW_CAMERA_H
#define GAME_ROOFTOPS_VIEW_CAMERA_H

#include <meowstar/draw.h>

/* The part of the rules' screen, and beyond it, that a window shows. */
Rect roof_camera_view(Rect window);

/* Changes the list's pose, so that what is drawn in `view` fills the window. */
void roof_camera_apply(DrawList *list, Rect view);

#endif
