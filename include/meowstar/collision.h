/* Overlap tests, as pure functions. Shapes that only touch count as meeting, except for two
 * centred boxes, which is how Classic's original judged its hits. Zero sizes are valid, and
 * negative ones are not.
 *
 * Rect, Box and Circle are upright. A Shape may also be turned and rounded, so one type holds any
 * hit area: a circle, a box, a beam or a capsule.
 *
 *     Shape beam = shape_from_ray((Ray){muzzle, {0, -1}, 400}, 12);
 *     bool burnt = circle_meets_shape(cat, &beam);
 *
 * A small, fast thing can be on one side of its target in one tick and on the other in the next.
 * The swept tests catch that: they judge the whole of a straight step, not samples along it.
 *
 * Nothing here uses more of the maths library than sqrtf and fabsf, which round alike on every
 * machine, so a replayed game may depend on the results. */
#ifndef MEOWSTAR_COLLISION_H
#define MEOWSTAR_COLLISION_H

#include <meowstar/geometry.h>
#include <stdbool.h>

/* A box whose height lies along the unit vector `axis`, grown all round by `radius`. With no size
 * it is a circle, and with no width a capsule. */
typedef struct Shape {
    Vec2 centre, half_size, axis;
    float radius;
} Shape;

/* `direction` is a unit vector. */
typedef struct Ray {
    Vec2 origin, direction;
    float length;
} Ray;

bool rect_holds_point(Rect rect, Vec2 point);
bool rects_meet(Rect a, Rect b);
bool boxes_overlap(Box a, Box b);
bool circles_meet(Circle a, Circle b);
bool circle_meets_rect(Circle circle, Rect rect);

Shape shape_from_circle(Circle circle);
Shape shape_from_box(Box box);

/* The strip, `width` across and with square ends, that has the ray down its middle. */
Shape shape_from_ray(Ray ray, float width);

/* From the point to the nearest edge of the shape; negative inside. It is inline because a search
 * for a safe path calls it thousands of times in a tick. */
static inline float shape_distance(const Shape *shape, Vec2 point) {
    Vec2 offset = vec2_subtract(point, shape->centre);
    Vec2 axis = shape->axis;
    float across = fabsf(offset.x * axis.y - offset.y * axis.x) - shape->half_size.x;
    float along = fabsf(offset.x * axis.x + offset.y * axis.y) - shape->half_size.y;
    float outside = vec2_length(vec2(across > 0 ? across : 0, along > 0 ? along : 0));
    float larger_gap = across > along ? across : along;
    float inside = larger_gap < 0 ? larger_gap : 0;
    return outside + inside - shape->radius;
}

bool circle_meets_shape(Circle circle, const Shape *shape);

/* On a hit, `distance` is set to how far along the ray the first contact is, which is 0 if the ray
 * starts inside. A miss leaves it alone. It may be NULL, and the ray's length may be INFINITY. */
bool ray_hits_shape(Ray ray, const Shape *shape, float *distance);

/* True if the circle meets the shape anywhere on its way from its centre to `to`. */
bool swept_circle_meets_shape(Circle from, Vec2 to, const Shape *shape);

/* True if the circles meet at any moment of a step in which both move at a steady speed. Paths that
 * cross at different moments do not meet. */
bool swept_circles_meet(Circle a, Vec2 a_to, Circle b, Vec2 b_to);

#endif
