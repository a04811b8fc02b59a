/* A ray against a shape. */
#include "cases.h"

#define MISS (-1.0f)

static const Vec2 LEFT = {-1, 0}, RIGHT = {1, 0}, DOWN = {0, -1}, UP = {0, 1};

/* From x = 90 to 110, and from y = 170 to 230. ROUNDED reaches 5 further. */
static const Shape BOX = {.centre = {100, 200}, .half_size = {10, 30}, .axis = {0, 1}};
static const Shape ROUNDED = {
    .centre = {100, 200}, .half_size = {10, 30}, .axis = {0, 1}, .radius = 5};

/* The distance to the first contact, or MISS. A miss must leave the distance alone. */
static float cast(Ray ray, const Shape *shape) {
    float distance = MISS;
    bool hit = ray_hits_shape(ray, shape, &distance);
    CHECK(hit == (distance != MISS));
    return distance;
}

static Ray long_ray(float x, float y, Vec2 direction) {
    return (Ray){{x, y}, direction, 1000};
}

static void a_ray_stops_at_the_near_side(void) {
    CHECK_EQUAL(cast(long_ray(50, 210, RIGHT), &BOX), 40);
    CHECK_EQUAL(cast(long_ray(160, 190, LEFT), &BOX), 50);
    CHECK_EQUAL(cast(long_ray(95, 110, UP), &BOX), 60);
    CHECK_EQUAL(cast(long_ray(105, 300, DOWN), &BOX), 70);
}

static void a_ray_misses_what_is_behind_it(void) {
    CHECK_EQUAL(cast(long_ray(110 + HAIR, 200, RIGHT), &BOX), MISS);
    CHECK_EQUAL(cast(long_ray(115 + HAIR, 230, RIGHT), &ROUNDED), MISS);
}

static void a_ray_that_starts_in_line_with_the_centre_can_veer_past(void) {
    CHECK_EQUAL(cast(long_ray(100, 100, vec2(0.6f, 0.8f)), &BOX), MISS);
    CHECK_EQUAL(cast(long_ray(0, 200, vec2(0.6f, 0.8f)), &BOX), MISS);
}

static void a_ray_that_starts_inside_or_on_the_edge_hits_at_once(void) {
    CHECK_EQUAL(cast(long_ray(100, 200, RIGHT), &BOX), 0);
    CHECK_EQUAL(cast(long_ray(110, 200, RIGHT), &BOX), 0);
    CHECK_EQUAL(cast(long_ray(110 + 3, 230 + 4, UP), &ROUNDED), 0);
    CHECK_EQUAL(cast(long_ray(110 + HAIR, 200, LEFT), &BOX), HAIR);
}

static void a_ray_hits_with_its_very_end(void) {
    CHECK_EQUAL(cast((Ray){{50, 200}, RIGHT, 40}, &BOX), 40);
    CHECK_EQUAL(cast((Ray){{50, 200}, RIGHT, 40 - HAIR}, &BOX), MISS);
}

static void a_slanted_ray_must_be_longer_than_the_gap(void) {
    Vec2 slant = {0.8f, 0.6f};
    CHECK_NEAR(cast((Ray){{50, 180}, slant, 50 + HAIR}, &BOX), 50, 1e-4);
    CHECK_EQUAL(cast((Ray){{50, 180}, slant, 50 - HAIR}, &BOX), MISS);
}

static void a_ray_of_no_length_is_a_point(void) {
    CHECK_EQUAL(cast((Ray){{90, 200}, RIGHT, 0}, &BOX), 0);
    CHECK_EQUAL(cast((Ray){{90 - HAIR, 200}, RIGHT, 0}, &BOX), MISS);
}

static void an_endless_ray_can_still_miss(void) {
    CHECK_EQUAL(cast((Ray){{-5000, 200}, RIGHT, INFINITY}, &BOX), 5090);
    CHECK_EQUAL(cast((Ray){{-5000, 300}, RIGHT, INFINITY}, &BOX), MISS);
}

static void a_ray_along_a_side_hits_its_corner(void) {
    CHECK_EQUAL(cast(long_ray(50, 230, RIGHT), &BOX), 40);
    CHECK_EQUAL(cast(long_ray(90, 110, UP), &BOX), 60);
    CHECK_EQUAL(cast(long_ray(50, 230 + HAIR, RIGHT), &BOX), MISS);
    CHECK_EQUAL(cast(long_ray(90 - HAIR, 110, UP), &BOX), MISS);
}

static void a_ray_straight_at_a_sharp_corner_does_not_slip_in(void) {
    for (int degrees = 1; degrees < 90; degrees++) {
        Vec2 direction = vec2_rotate(UP, (float)degrees);
        Vec2 origin = vec2_subtract(vec2(90, 170), vec2_scale(direction, 77));
        CHECK_NEAR(cast((Ray){origin, direction, 100}, &BOX), 77, 0.01);
    }
}

static void a_radius_brings_the_sides_nearer(void) {
    CHECK_EQUAL(cast(long_ray(50, 210, RIGHT), &ROUNDED), 35);
    CHECK_EQUAL(cast(long_ray(105, 300, DOWN), &ROUNDED), 65);
}

/* A ray 4 from a corner meets its arc of radius 5 when it has 3 to go. */
static void a_ray_meets_each_rounded_corner_on_its_arc(void) {
    CHECK_EQUAL(cast(long_ray(50, 234, RIGHT), &ROUNDED), 37);
    CHECK_EQUAL(cast(long_ray(50, 166, RIGHT), &ROUNDED), 37);
    CHECK_EQUAL(cast(long_ray(150, 234, LEFT), &ROUNDED), 37);
    CHECK_EQUAL(cast(long_ray(150, 166, LEFT), &ROUNDED), 37);
}

static void a_ray_misses_the_corner_that_rounding_cuts_off(void) {
    Vec2 slant = {0.8f, -0.6f};
    CHECK_EQUAL(cast(long_ray(114.5f - 40, 234.5f + 30, slant), &ROUNDED), MISS);
}

static void a_ray_that_grazes_a_circle_hits_it(void) {
    Shape disc = shape_from_circle(circle(100, 200, 5));
    CHECK_EQUAL(cast(long_ray(50, 205, RIGHT), &disc), 50);
    CHECK_EQUAL(cast(long_ray(50, 205 + HAIR, RIGHT), &disc), MISS);
}

static void a_slanted_ray_that_grazes_a_circle_hits_it(void) {
    Shape disc = shape_from_circle(circle(0, 5, 4));
    CHECK_NEAR(cast(long_ray(0, 0, vec2(0.8f, 0.6f)), &disc), 3, 1e-4);
}

static void a_ray_hits_a_line_and_a_point(void) {
    Shape line = shape_from_ray((Ray){{100, 170}, UP, 60}, 0);
    Shape point = shape_from_circle(circle(100, 200, 0));
    CHECK_NEAR(cast(long_ray(60, 180, vec2(0.8f, 0.6f)), &line), 50, 1e-4);
    CHECK_EQUAL(cast(long_ray(100, 100, UP), &line), 70);
    CHECK_EQUAL(cast(long_ray(50, 200, RIGHT), &point), 50);
}

static void a_ray_meets_a_turned_box_where_it_now_is(void) {
    Shape leaning = BOX;
    leaning.axis = vec2(0.6f, 0.8f);
    CHECK_NEAR(cast(long_ray(100 - 60, 200 - 80, leaning.axis), &leaning), 100 - 30, 1e-4);
    CHECK_NEAR(cast(long_ray(50, 200, RIGHT), &leaning), 50 - 10 / 0.8, 1e-4);
}

static void the_distance_need_not_be_asked_for(void) {
    CHECK(ray_hits_shape(long_ray(50, 200, RIGHT), &BOX, NULL));
    CHECK(!ray_hits_shape(long_ray(50, 200, UP), &BOX, NULL));
}

int main(void) {
    RUN(a_ray_stops_at_the_near_side);
    RUN(a_ray_misses_what_is_behind_it);
    RUN(a_ray_that_starts_in_line_with_the_centre_can_veer_past);
    RUN(a_ray_that_starts_inside_or_on_the_edge_hits_at_once);
    RUN(a_ray_hits_with_its_very_end);
    RUN(a_slanted_ray_must_be_longer_than_the_gap);
    RUN(a_ray_of_no_length_is_a_point);
    RUN(an_endless_ray_can_still_miss);
    RUN(a_ray_along_a_side_hits_its_corner);
    RUN(a_ray_straight_at_a_sharp_corner_does_not_slip_in);
    RUN(a_radius_brings_the_sides_nearer);
    RUN(a_ray_meets_each_rounded_corner_on_its_arc);
    RUN(a_ray_misses_the_corner_that_rounding_cuts_off);
    RUN(a_ray_that_grazes_a_circle_hits_it);
    RUN(a_slanted_ray_that_grazes_a_circle_hits_it);
    RUN(a_ray_hits_a_line_and_a_point);
    RUN(a_ray_meets_a_turned_box_where_it_now_is);
    RUN(the_distance_need_not_be_asked_for);
    return 0;
}
