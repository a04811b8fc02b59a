/* The captions above and below a device, which name each control and point to its key. */
#ifndef GAME_MENUS_DIAGRAM_CALLOUTS_H
#define GAME_MENUS_DIAGRAM_CALLOUTS_H

#include "game/ui/text_format.h"
#include <meowstar/draw.h>

/* A row of captions and the gap to the device. */
#define CALLOUT_ROOM 50.0f

enum { MAX_CALLOUTS = 8 };

typedef struct Callout {
    const char *title;
    ShortText keys;
    Color color;
    bool highlighted;
    bool has_target; /* false if its key is not on the picture */
    Box target;
} Callout;

/* Draws them along the top and the bottom of `area`, and reorders them. */
void callouts_draw(DrawList *list, Callout *callouts, int count, Rect area);

#endif
