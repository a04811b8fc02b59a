/* Where each part of the lab is. The cards stand beside the board, or under it in a tall window. */
#ifndef VIEW_LAYOUT_H
#define VIEW_LAYOUT_H

#include <meowstar/geometry.h>

/* The least that the window shows, in points. */
#define LAB_WIDTH 640.0f
#define LAB_HEIGHT 480.0f

typedef struct Layout {
    Rect header, board, tools, line;
    Rect tray; /* behind the three cards */
    Rect answer, figures[2];
} Layout;

Layout layout_for(Rect window);

#endif
