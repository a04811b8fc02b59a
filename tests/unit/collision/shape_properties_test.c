/* Laws that hold to the last bit for any turned shape, ray and sweep, tried on many random ones.
 * agreement_test.c checks the answers themselves, but forgives what only just touches. */
#include "cases.h"

enum { CASE_COUNT = 5000 };

static Vec2 quarter_turned(Vec2 v) {
    return vec2(v.y, -v.x);
}

static void a_shape_is_the_same_whichever_of_its_sides_is_called_the_top(void) {
    for (int seed = 0; seed < CASE_COUNT; seed++) {
        Random random = {(uint64_t)seed};
        Shape shape = random_shape(&random);
        Ray ray = random_ray(&random);
        Shape same = shape;
        same.axis = quarter_turned(shape.axis);
        same.half_size = vec2(shape.half_size.y, shape.half_size.x);
        CHECK_LAW(shape_distance(&shape, ray.origin) == shape_distance(&same, ray.origin), seed);
        float first = -1;
        float second = -1;
        ray_hits_shape(ray, &shape, &first);
        ray_hits_shape(ray, &same, &second);
        CHECK_LAW(first == second, seed);
    }
}

/* The radius is chosen to put the origin on the edge, where rounding could split the answers. */
static void a_ray_from_the_edge_hits_at_once_whichever_way_it_points(void) {
    for (int seed = 0; seed < CASE_COUNT; seed++) {
        Random random = {(uint64_t)seed};
        Shape shape = random_shape(&random);
        Ray ray = random_ray(&random);
        shape.radius = 0;
        shape.radius = fabsf(shape_distance(&shape, ray.origin));
        float distance = -1;
        CHECK_LAW(ray_hits_shape(ray, &shape, &distance) && distance == 0, seed);
        shape.radius = nextafterf(shape.radius, INFINITY);
        CHECK_LAW(ray_hits_shape(ray, &shape, &distance) && distance == 0, seed);
    }
}

static void rounding_never_lets_a_ray_into_a_circle_from_just_outside(void) {
    for (int seed = 0; seed < CASE_COUNT; seed++) {
        Random random = {(uint64_t)seed};
        Ray ray = {random_vec2(&random, 0, 200), .length = 1};
        ray.direction = random_direction(&random);
        Vec2 inward = vec2_rotate(ray.direction, random_between(&random, -60, 60));
        Vec2 centre = vec2_add(ray.origin, vec2_scale(inward, random_between(&random, 5, 50)));
        Shape disc = shape_from_circle((Circle){centre, 0});
        disc.radius = nextafterf(shape_distance(&disc, ray.origin), 0);
        float distance = -1;
        CHECK_LAW(ray_hits_shape(ray, &disc, &distance), seed);
        CHECK_LAW(distance >= 0 && distance < HAIR, seed);
    }
}

static void a_ray_of_no_length_misses_from_just_outside(void) {
    for (int seed = 0; seed < CASE_COUNT; seed++) {
        Random random = {(uint64_t)seed};
        Shape shape = random_shape(&random);
        Ray ray = random_ray(&random);
        ray.length = 0;
        shape.radius = 0;
        float gap = shape_distance(&shape, ray.origin);
        if (gap > 0) {
            shape.radius = nextafterf(gap, 0);
            CHECK_LAW(!ray_hits_shape(ray, &shape, NULL), seed);
        }
    }
}

static void a_ray_along_the_flat_side_of_any_rounded_box_hits_it(void) {
    for (int seed = 0; seed < CASE_COUNT; seed++) {
        Shape shape = random_shape(&(Random){(uint64_t)seed});
        shape.centre = vec2(0, 0);
        shape.axis = vec2(0, 1);
        float side = shape.half_size.x + shape.radius;
        CHECK_LAW(ray_hits_shape((Ray){{side, -100}, {0, 1}, 200}, &shape, NULL), seed);
        CHECK_LAW(ray_hits_shape((Ray){{-side, -100}, {0, 1}, 200}, &shape, NULL), seed);
    }
}

static void a_sweep_of_no_length_is_the_plain_test(void) {
    for (int seed = 0; seed < CASE_COUNT; seed++) {
        Random random = {(uint64_t)seed};
        Shape shape = random_shape(&random);
        Circle a = random_circle(&random);
        Circle b = random_circle(&random);
        CHECK_LAW(swept_circles_meet(a, a.centre, b, b.centre) == circles_meet(a, b), seed);

        /* On the very edge, where adding the radii first would round differently. */
        a.radius = fabsf(shape_distance(&shape, a.centre));
        CHECK_LAW(swept_circle_meets_shape(a, a.centre, &shape), seed);
    }
}

static void only_the_motion_of_one_circle_against_the_other_matters(void) {
    int hits = 0;
    for (int seed = 0; seed < CASE_COUNT; seed++) {
        Random random = {(uint64_t)seed};
        Circle a = random_circle(&random);
        Circle b = random_circle(&random);
        Vec2 a_to = random_vec2(&random, 0, 200);
        Vec2 b_to = random_vec2(&random, 0, 200);
        Vec2 wind = random_vec2(&random, -300, 300);
        bool met = swept_circles_meet(a, a_to, b, b_to);
        CHECK_LAW(met == swept_circles_meet(b, b_to, a, a_to), seed);
        CHECK_LAW(met == swept_circles_meet(a, vec2_add(a_to, wind), b, vec2_add(b_to, wind)),
                  seed);
        hits += met;
    }
    CHECK(has_plenty_of_both(hits, CASE_COUNT));
}

int main(void) {
    RUN(a_shape_is_the_same_whichever_of_its_sides_is_called_the_top);
    RUN(a_ray_from_the_edge_hits_at_once_whichever_way_it_points);
    RUN(rounding_never_lets_a_ray_into_a_circle_from_just_outside);
    RUN(a_ray_of_no_length_misses_from_just_outside);
    RUN(a_ray_along_the_flat_side_of_any_rounded_box_hits_it);
    RUN(a_sweep_of_no_length_is_the_plain_test);
    RUN(only_the_motion_of_one_circle_against_the_other_matters);
    return 0;
}
