/* The room that a window leaves round the 320 x 480 screen. Get `visible` from scene_visible or
 * DrawList.visible, and mark what goes there as wide: see draw.h.
 *
 *   window   each side   page
 *   tall         0        320
 *   4:3        160        640
 *   16:10      224        768
 *   16:9       267        853
 *   21:9       267        853, with more backdrop beyond
 */
#ifndef GAME_UI_LAYOUT_H
#define GAME_UI_LAYOUT_H

#include <meowstar/geometry.h>
#include <stdbool.h>

typedef struct Layout {
    bool wide;        /* there is room for a panel on each side: 4:3 or wider */
    Rect left, right; /* beside the screen, and as high. They have no width unless it is wide */
    float shelf; /* how far a HUD may move off the top and bottom of the field, in a tall window */
    Rect page;   /* both sides and the screen */
} Layout;

Layout layout_of(Rect visible);

/* The rectangle with a margin taken off the left and right, and another off the top and bottom. */
Rect rect_inset(Rect rect, float across, float up);

#endif
