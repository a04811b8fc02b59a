#include <meowstar/collision.h>
#include <stddef.h>

bool rect_holds_point(Rect rect, Vec2 point) {
    return point.x >= rect.x && point.x <= rect.x + rect.width && point.y >= rect.y &&
           point.y <= rect.y + rect.height;
}

bool rects_meet(Rect a, Rect b) {
    return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height &&
           b.y <= a.y + a.height;
}

bool boxes_overlap(Box a, Box b) {
    return fabsf(a.centre.x - b.centre.x) < a.half_size.x + b.half_size.x &&
           fabsf(a.centre.y - b.centre.y) < a.half_size.y + b.half_size.y;
}

static bool within_reach(Vec2 a, Vec2 b, float reach) {
    Vec2 gap = vec2_subtract(a, b);
    return gap.x * gap.x + gap.y * gap.y <= reach * reach;
}

bool circles_meet(Circle a, Circle b) {
    return within_reach(a.centre, b.centre, a.radius + b.radius);
}

bool circle_meets_rect(Circle circle, Rect rect) {
    Vec2 nearest = vec2(float_clamp(circle.centre.x, rect.x, rect.x + rect.width),
                        float_clamp(circle.centre.y, rect.y, rect.y + rect.height));
    return within_reach(circle.centre, nearest, circle.radius);
}

Shape shape_from_circle(Circle circle) {
    return (Shape){.centre = circle.centre, .axis = {0, 1}, .radius = circle.radius};
}

Shape shape_from_box(Box box) {
    return (Shape){.centre = box.centre, .half_size = box.half_size, .axis = {0, 1}};
}

Shape shape_from_ray(Ray ray, float width) {
    return (Shape){.centre = vec2_add(ray.origin, vec2_scale(ray.direction, ray.length / 2)),
                   .half_size = {width / 2, ray.length / 2},
                   .axis = ray.direction};
}

bool circle_meets_shape(Circle circle, const Shape *shape) {
    return shape_distance(shape, circle.centre) <= circle.radius;
}

static float dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

static float smaller(float a, float b) {
    return a < b ? a : b;
}

static float larger(float a, float b) {
    return a > b ? a : b;
}

/* `v` as seen by something that faces along `axis`: x is to its right and y is ahead. */
static Vec2 seen_along(Vec2 v, Vec2 axis) {
    return vec2(v.x * axis.y - v.y * axis.x, dot(v, axis));
}

/* The stretch of a line that is inside something, as distances along it. It is empty if it leaves
 * before it enters. */
typedef struct Span {
    float enter, leave;
} Span;

static const Span EMPTY_SPAN = {INFINITY, -INFINITY};

/* Where one coordinate of a line is within `half` of zero. */
static Span span_in_slab(float origin, float direction, float half) {
    if (direction == 0) {
        return fabsf(origin) <= half ? (Span){-INFINITY, INFINITY} : EMPTY_SPAN;
    }
    float low = (-half - origin) / direction;
    float high = (half - origin) / direction;
    return (Span){smaller(low, high), larger(low, high)};
}

/* The box is upright, with its centre at zero. */
static Span span_in_box(Ray ray, Vec2 half_size) {
    Span x = span_in_slab(ray.origin.x, ray.direction.x, half_size.x);
    Span y = span_in_slab(ray.origin.y, ray.direction.y, half_size.y);
    return (Span){larger(x.enter, y.enter), smaller(x.leave, y.leave)};
}

static Span span_in_circle(Ray ray, Vec2 centre, float radius) {
    Vec2 seen = seen_along(vec2_subtract(centre, ray.origin), ray.direction);
    if (fabsf(seen.x) > radius) {
        return EMPTY_SPAN;
    }
    float half_chord = sqrtf(radius * radius - seen.x * seen.x);
    return (Span){seen.y - half_chord, seen.y + half_chord};
}

/* INFINITY if the ray misses, however long it is. A rounded box is a wide box, a tall box and a
 * circle at each corner, and the ray meets it where it first meets any of the six. */
static float first_contact(Ray ray, const Shape *shape) {
    Ray local = {.origin = seen_along(vec2_subtract(ray.origin, shape->centre), shape->axis),
                 .direction = seen_along(ray.direction, shape->axis)};
    Vec2 half = shape->half_size;
    float radius = shape->radius;
    const Span parts[] = {span_in_box(local, vec2(half.x + radius, half.y)),
                          span_in_box(local, vec2(half.x, half.y + radius)),
                          span_in_circle(local, vec2(half.x, half.y), radius),
                          span_in_circle(local, vec2(half.x, -half.y), radius),
                          span_in_circle(local, vec2(-half.x, half.y), radius),
                          span_in_circle(local, vec2(-half.x, -half.y), radius)};
    float first = INFINITY;
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++) {
        float enter = larger(parts[i].enter, 0);
        if (enter <= parts[i].leave) {
            first = smaller(first, enter);
        }
    }
    return first;
}

bool ray_hits_shape(Ray ray, const Shape *shape, float *distance) {
    /* Most rays are too short to reach the shape, whichever way they point. */
    float gap = shape_distance(shape, ray.origin);
    if (gap > ray.length) {
        return false;
    }
    float contact = gap <= 0 ? 0 : first_contact(ray, shape);
    bool hit = contact < INFINITY && contact <= ray.length;
    if (hit && distance) {
        *distance = contact;
    }
    return hit;
}

/* The circle meets the shape when its centre meets the shape grown by its radius. */
bool swept_circle_meets_shape(Circle from, Vec2 to, const Shape *shape) {
    Vec2 step = vec2_subtract(to, from.centre);
    float length = vec2_length(step);
    if (length == 0) {
        return circle_meets_shape(from, shape);
    }
    Shape grown = *shape;
    grown.radius += from.radius;
    Ray path = {from.centre, {step.x / length, step.y / length}, length};
    return ray_hits_shape(path, &grown, NULL);
}

/* Seen from `b`, only `a` moves, and it is nearest at one moment of its straight path. */
bool swept_circles_meet(Circle a, Vec2 a_to, Circle b, Vec2 b_to) {
    Vec2 from = vec2_subtract(a.centre, b.centre);
    Vec2 step = vec2_subtract(vec2_subtract(a_to, b_to), from);
    float step_square = dot(step, step);
    float reach = a.radius + b.radius;
    /* Most pairs are too far apart to meet. This bound is never less than (step + reach) squared,
     * and needs no square root. */
    if (dot(from, from) > 2 * (step_square + reach * reach)) {
        return false;
    }
    float when = step_square > 0 ? float_clamp(-dot(from, step) / step_square, 0, 1) : 0;
    Vec2 nearest = vec2_add(from, vec2_scale(step, when));
    return dot(nearest, nearest) <= reach * reach;
}
