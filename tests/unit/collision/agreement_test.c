/* The shapes, rays and sweeps against a slow, obvious method in doubles that shares none of their
 * algebra: it measures to each side of the box in turn, and searches along a path for contact. */
#include "cases.h"

enum { CASE_COUNT = 3000, SEARCH_STEPS = 50 };

/* Points. A case that is nearer than this to touching may be judged either way. */
#define SLACK 0.001

typedef struct Point {
    double x, y;
} Point;

/* A point and a shape that each move in a straight line as time goes from 0 to 1. */
typedef struct Motion {
    Vec2 from, to;
    Shape shape;
    Vec2 shape_to;
} Motion;

static Point point_between(Vec2 from, Vec2 to, double time) {
    return (Point){(double)from.x * (1 - time) + (double)to.x * time,
                   (double)from.y * (1 - time) + (double)to.y * time};
}

static double distance_to_side(Point p, Point a, Point b) {
    Point side = {b.x - a.x, b.y - a.y};
    if ((p.x - a.x) * side.x + (p.y - a.y) * side.y <= 0) {
        return hypot(p.x - a.x, p.y - a.y);
    }
    if ((p.x - b.x) * side.x + (p.y - b.y) * side.y >= 0) {
        return hypot(p.x - b.x, p.y - b.y);
    }
    return fabs(side.x * (p.y - a.y) - side.y * (p.x - a.x)) / hypot(side.x, side.y);
}

/* Corners 0 to 3 go anticlockwise, and 4 is 0 again. */
static Point corner_of(const Shape *shape, Point centre, int corner) {
    const Point signs[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}, {1, 1}};
    double right = signs[corner].x * (double)shape->half_size.x;
    double up = signs[corner].y * (double)shape->half_size.y;
    Point axis = {(double)shape->axis.x, (double)shape->axis.y};
    return (Point){centre.x + up * axis.x + right * axis.y,
                   centre.y + up * axis.y - right * axis.x};
}

/* A point is inside the box if it is to the left of every side. */
static double gap_at(const Motion *motion, double time) {
    Point p = point_between(motion->from, motion->to, time);
    Point centre = point_between(motion->shape.centre, motion->shape_to, time);
    double nearest = HUGE_VAL;
    bool inside = true;
    for (int side = 0; side < 4; side++) {
        Point a = corner_of(&motion->shape, centre, side);
        Point b = corner_of(&motion->shape, centre, side + 1);
        nearest = fmin(nearest, distance_to_side(p, a, b));
        inside = inside && (b.x - a.x) * (p.y - a.y) > (b.y - a.y) * (p.x - a.x);
    }
    return (inside ? -nearest : nearest) - (double)motion->shape.radius;
}

/* The shape is convex, so the gap only falls and then rises, and a search by thirds works. */
static double time_of_least_gap(const Motion *motion) {
    double early = 0;
    double late = 1;
    for (int step = 0; step < SEARCH_STEPS; step++) {
        double third = (late - early) / 3;
        if (gap_at(motion, early + third) <= gap_at(motion, late - third)) {
            late -= third;
        } else {
            early += third;
        }
    }
    return early;
}

static double least_gap(const Motion *motion) {
    return gap_at(motion, time_of_least_gap(motion));
}

/* How far the point goes before the gap is first down to `gap`; HUGE_VAL if it never is. */
static double travel_until(const Motion *motion, double gap) {
    double early = 0;
    double late = time_of_least_gap(motion);
    if (gap_at(motion, late) > gap) {
        return HUGE_VAL;
    }
    for (int step = 0; step < SEARCH_STEPS; step++) {
        double middle = (early + late) / 2;
        if (gap_at(motion, middle) <= gap) {
            late = middle;
        } else {
            early = middle;
        }
    }
    return early * (double)vec2_length(vec2_subtract(motion->to, motion->from));
}

static bool agrees(bool met, double gap, float radius) {
    return met ? gap < (double)radius + SLACK : gap > (double)radius - SLACK;
}

static void the_distance_and_a_still_circle_agree(void) {
    int hits = 0;
    for (int seed = 0; seed < CASE_COUNT; seed++) {
        Random random = {(uint64_t)seed};
        Shape shape = random_shape(&random);
        Circle still = random_circle(&random);
        double gap = gap_at(&(Motion){still.centre, still.centre, shape, shape.centre}, 0);
        bool met = circle_meets_shape(still, &shape);
        CHECK_LAW(fabs((double)shape_distance(&shape, still.centre) - gap) < SLACK, seed);
        CHECK_LAW(agrees(met, gap, still.radius), seed);
        hits += met;
    }
    CHECK(has_plenty_of_both(hits, CASE_COUNT));
}

static void a_rays_first_contact_agrees(void) {
    int hits = 0;
    for (int seed = 0; seed < CASE_COUNT; seed++) {
        Random random = {(uint64_t)seed};
        Shape shape = random_shape(&random);
        Ray ray = random_ray(&random);
        Motion motion = {ray.origin, point_on_ray(ray, ray.length), shape, shape.centre};
        float distance = INFINITY;
        hits += ray_hits_shape(ray, &shape, &distance);
        CHECK_LAW(isinf(distance) || distance <= ray.length, seed);
        CHECK_LAW((double)distance >= travel_until(&motion, SLACK), seed);
        CHECK_LAW((double)distance <= travel_until(&motion, -SLACK), seed);
    }
    CHECK(has_plenty_of_both(hits, CASE_COUNT));
}

static void a_swept_circle_and_a_shape_agree(void) {
    int hits = 0;
    for (int seed = 0; seed < CASE_COUNT; seed++) {
        Random random = {(uint64_t)seed};
        Shape shape = random_shape(&random);
        Circle from = random_circle(&random);
        Vec2 to = random_vec2(&random, 0, 200);
        double gap = least_gap(&(Motion){from.centre, to, shape, shape.centre});
        bool met = swept_circle_meets_shape(from, to, &shape);
        CHECK_LAW(agrees(met, gap, from.radius), seed);
        hits += met;
    }
    CHECK(has_plenty_of_both(hits, CASE_COUNT));
}

static void two_swept_circles_agree(void) {
    int hits = 0;
    for (int seed = 0; seed < CASE_COUNT; seed++) {
        Random random = {(uint64_t)seed};
        Circle a = random_circle(&random);
        Circle b = random_circle(&random);
        Vec2 a_to = random_vec2(&random, 0, 200);
        Vec2 b_to = random_vec2(&random, 0, 200);
        double gap = least_gap(&(Motion){a.centre, a_to, shape_from_circle(b), b_to});
        bool met = swept_circles_meet(a, a_to, b, b_to);
        CHECK_LAW(agrees(met, gap, a.radius), seed);
        hits += met;
    }
    CHECK(has_plenty_of_both(hits, CASE_COUNT));
}

int main(void) {
    RUN(the_distance_and_a_still_circle_agree);
    RUN(a_rays_first_contact_agrees);
    RUN(a_swept_circle_and_a_shape_agree);
    RUN(two_swept_circles_agree);
    return 0;
}
