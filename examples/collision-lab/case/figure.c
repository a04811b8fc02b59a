#include "figure.h"

#include <assert.h>

/* An endless ray is drawn and measured only this far. */
#define ENDLESS 16384.0f

Figure figure_from_runner(const Runner *runner) {
    return (Figure){KIND_RUNNER, .runner = {.width = runner->width,
                                            .height = runner->height,
                                            .x = runner->x,
                                            .y = runner->y,
                                            .next_y = runner->next_y,
                                            .vx = runner->vx,
                                            .vy = runner->vy,
                                            .rotation = runner->rotation,
                                            .state = (float)runner->state,
                                            .gliding = runner->gliding}};
}

Runner figure_runner(const Figure *figure) {
    const RunnerValues *values = &figure->runner;
    return (Runner){.width = values->width,
                    .height = values->height,
                    .x = values->x,
                    .y = values->y,
                    .next_y = values->next_y,
                    .vx = values->vx,
                    .vy = values->vy,
                    .rotation = values->rotation,
                    .state = (RunnerState)values->state,
                    .gliding = values->gliding != 0};
}

Figure figure_from_street(const Street *street) {
    assert(street->house_count <= MAX_HOUSES);
    Figure figure = {KIND_STREET, street->house_count, .street = {.scroll = street->scroll}};
    for (int i = 0; i < street->house_count; i++) {
        figure.street.houses[i] = street->houses[i];
    }
    return figure;
}

Street figure_street(const Figure *figure) {
    return (Street){figure->street.houses, figure->house_count, figure->street.scroll};
}

Rect figure_house(const Figure *street, int index) {
    House house = street->street.houses[index];
    return (Rect){house.left + street->street.scroll, 0, house.width, fmaxf(house.roof, 0)};
}

static Shape capsule_of(Sweep sweep) {
    Vec2 step = vec2_subtract(sweep.to, sweep.from.centre);
    float length = vec2_length(step);
    Vec2 direction = length > 0 ? vec2(step.x / length, step.y / length) : vec2(0, 1);
    Shape capsule = shape_from_ray((Ray){sweep.from.centre, direction, length}, 0);
    capsule.radius = sweep.from.radius;
    return capsule;
}

Shape figure_shape(const Figure *figure) {
    assert(figure->kind != KIND_STREET);
    switch (figure->kind) {
    case KIND_POINT:
        return shape_from_circle((Circle){figure->point, 0});
    case KIND_CIRCLE:
        return shape_from_circle(figure->circle);
    case KIND_RECT: {
        Rect rect = figure->rect;
        return shape_from_box((Box){rect_centre(rect), {rect.width / 2, rect.height / 2}});
    }
    case KIND_BOX:
        return shape_from_box(figure->box);
    case KIND_RAY: {
        Ray ray = figure->ray;
        ray.length = isinf(ray.length) ? ENDLESS : ray.length;
        return shape_from_ray(ray, 0);
    }
    case KIND_SWEEP:
        return capsule_of(figure->sweep);
    case KIND_RUNNER: {
        Vec2 half = vec2(figure->runner.width / 2, figure->runner.height / 2);
        return shape_from_box((Box){{figure->runner.x, figure->runner.y - half.y}, half});
    }
    default:
        return figure->shape;
    }
}

Vec2 shape_to_world(const Shape *shape, Vec2 local) {
    Vec2 axis = shape->axis;
    return vec2_add(shape->centre,
                    vec2(local.x * axis.y + local.y * axis.x, local.y * axis.y - local.x * axis.x));
}

Vec2 shape_to_local(const Shape *shape, Vec2 point) {
    Vec2 axis = shape->axis;
    Vec2 offset = vec2_subtract(point, shape->centre);
    return vec2(offset.x * axis.y - offset.y * axis.x, offset.x * axis.x + offset.y * axis.y);
}

Vec2 shape_corner(const Shape *shape, int corner) {
    const Vec2 signs[] = {{1, 1}, {1, -1}, {-1, -1}, {-1, 1}};
    Vec2 half = shape->half_size;
    return shape_to_world(shape, vec2(signs[corner].x * half.x, signs[corner].y * half.y));
}

/* How far b's box lies beyond the side of a's box that it is farthest beyond. Two boxes are apart
 * only if this is positive for one of them: the separating axis theorem. */
static float separation(const Shape *a, const Shape *b) {
    Vec2 least = {INFINITY, INFINITY};
    Vec2 most = {-INFINITY, -INFINITY};
    for (int i = 0; i < 4; i++) {
        Vec2 corner = shape_to_local(a, shape_corner(b, i));
        least = vec2(fminf(least.x, corner.x), fminf(least.y, corner.y));
        most = vec2(fmaxf(most.x, corner.x), fmaxf(most.y, corner.y));
    }
    return fmaxf(fmaxf(least.x, -most.x) - a->half_size.x,
                 fmaxf(least.y, -most.y) - a->half_size.y);
}

static Vec2 nearest_in_box(const Shape *shape, Vec2 point) {
    Vec2 local = shape_to_local(shape, point);
    Vec2 half = shape->half_size;
    return shape_to_world(
        shape, vec2(float_clamp(local.x, -half.x, half.x), float_clamp(local.y, -half.y, half.y)));
}

static Gap shorter(Gap gap, Vec2 from, Vec2 to) {
    float distance = vec2_length(vec2_subtract(to, from));
    return distance < gap.distance ? (Gap){distance, from, to} : gap;
}

/* Two boxes that are apart are nearest at a corner of one. The radii then come off each end. */
Gap gap_between(const Shape *a, const Shape *b) {
    float radii = a->radius + b->radius;
    float apart = fmaxf(separation(a, b), separation(b, a));
    if (apart <= 0) {
        return (Gap){.distance = 0 - (radii - apart)}; /* never -0 */
    }
    Gap boxes = {.distance = INFINITY};
    for (int i = 0; i < 4; i++) {
        boxes = shorter(boxes, shape_corner(a, i), nearest_in_box(b, shape_corner(a, i)));
        boxes = shorter(boxes, nearest_in_box(a, shape_corner(b, i)), shape_corner(b, i));
    }
    return (Gap){.distance = boxes.distance - radii,
                 .from = vec2_lerp(boxes.from, boxes.to, a->radius / boxes.distance),
                 .to = vec2_lerp(boxes.to, boxes.from, b->radius / boxes.distance)};
}
