/* Where the viewer's controls stand: on a panel beside the field if the window has room there, and
 * otherwise on a strip over the foot of the field. */
#ifndef GAME_PLAY_VIEWER_LAYOUT_H
#define GAME_PLAY_VIEWER_LAYOUT_H

#include <meowstar/geometry.h>
#include <stdbool.h>

typedef struct ViewerLayout {
    bool beside;
    Rect panel;
    Rect bar;     /* the line that the position moves along, which has no height */
    Vec2 buttons; /* the centre of the first of four */
    float button_pitch;
    Vec2 speed, time, back, race, note; /* centres */
    Rect stages;
} ViewerLayout;

ViewerLayout viewer_layout(Rect visible, bool field_fills_window);

#endif
