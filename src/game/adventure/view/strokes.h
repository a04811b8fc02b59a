/* Lines and rings made of short quads. They are sharp at any size, and fill only the pixels that
 * they cover. The pieces overlap, so a translucent colour shows the joints. */
#ifndef GAME_ADVENTURE_VIEW_STROKES_H
#define GAME_ADVENTURE_VIEW_STROKES_H

#include "game/adventure/view/paint.h"

/* Stretches a picture of a line's cross-section from one point to the other. */
void draw_strip(DrawList *list, const Picture *slice, Vec2 from, Vec2 to, float width, Color color);

void draw_stroke(DrawList *list, Vec2 from, Vec2 to, float width, Color color);

/* It leaves out what is off the screen. */
void draw_ring(DrawList *list, Circle circle, float width, Color color);

#endif
