/* Overlap tests, as pure functions. Shapes that only touch count as meeting, except for two
 * centred boxes, which is how Classic's original judged its hits. Zero sizes are valid. */
#ifndef MEOWSTAR_COLLISION_H
#define MEOWSTAR_COLLISION_H

#include <meowstar/geometry.h>
#include <stdbool.h>

bool rect_holds_point(Rect rect, Vec2 point);
bool rects_meet(Rect a, Rect b);
bool boxes_overlap(Box a, Box b);
bool circles_meet(Circle a, Circle b);
bool circle_meets_rect(Circle circle, Rect rect);

#endif
