/* Making a Shape, the distance to it, and a circle against it. A point 3 across and 4 up is exactly
 * 5 away. */
#include "cases.h"

/* From x = 90 to 110, and from y = 170 to 230. */
static const Shape BOX = {.centre = {100, 200}, .half_size = {10, 30}, .axis = {0, 1}};

static void a_shape_from_a_circle_has_only_a_radius(void) {
    Shape shape = shape_from_circle(circle(3, 5, 7));
    CHECK_VEC2(shape.centre, 3, 5);
    CHECK_VEC2(shape.half_size, 0, 0);
    CHECK_VEC2(shape.axis, 0, 1);
    CHECK_EQUAL(shape.radius, 7);
}

static void a_shape_from_a_box_is_upright_with_sharp_corners(void) {
    Shape shape = shape_from_box((Box){{3, 5}, {7, 11}});
    CHECK_VEC2(shape.centre, 3, 5);
    CHECK_VEC2(shape.half_size, 7, 11);
    CHECK_VEC2(shape.axis, 0, 1);
    CHECK_EQUAL(shape.radius, 0);
}

static void a_shape_from_a_ray_runs_from_its_origin_to_its_end(void) {
    Shape beam = shape_from_ray((Ray){{10, 20}, {-1, 0}, 100}, 6);
    CHECK_VEC2(beam.centre, -40, 20);
    CHECK_VEC2(beam.half_size, 3, 50);
    CHECK_VEC2(beam.axis, -1, 0);
    CHECK_EQUAL(shape_distance(&beam, vec2(10, 23)), 0);
    CHECK_EQUAL(shape_distance(&beam, vec2(-90, 17)), 0);
    CHECK_EQUAL(shape_distance(&beam, vec2(12, 20)), 2);
}

static void beside_a_box_the_distance_is_to_the_side(void) {
    CHECK_EQUAL(shape_distance(&BOX, vec2(88, 210)), 2);  /* left */
    CHECK_EQUAL(shape_distance(&BOX, vec2(113, 190)), 3); /* right */
    CHECK_EQUAL(shape_distance(&BOX, vec2(95, 166)), 4);  /* bottom */
    CHECK_EQUAL(shape_distance(&BOX, vec2(105, 235)), 5); /* top */
}

static void past_two_sides_the_distance_is_to_the_corner(void) {
    CHECK_EQUAL(shape_distance(&BOX, vec2(90 - 3, 170 - 4)), 5);
    CHECK_EQUAL(shape_distance(&BOX, vec2(110 + 3, 170 - 4)), 5);
    CHECK_EQUAL(shape_distance(&BOX, vec2(90 - 4, 230 + 3)), 5);
    CHECK_EQUAL(shape_distance(&BOX, vec2(110 + 4, 230 + 3)), 5);
}

static void the_distance_changes_sign_at_the_edge(void) {
    CHECK_EQUAL(shape_distance(&BOX, vec2(110 + HAIR, 200)), HAIR);
    CHECK_EQUAL(shape_distance(&BOX, vec2(110, 200)), 0);
    CHECK_EQUAL(shape_distance(&BOX, vec2(110 - HAIR, 200)), -HAIR);
}

static void inside_the_distance_is_to_the_nearest_side(void) {
    CHECK_EQUAL(shape_distance(&BOX, vec2(100, 200)), -10);
    CHECK_EQUAL(shape_distance(&BOX, vec2(93, 225)), -3);
    CHECK_EQUAL(shape_distance(&BOX, vec2(93, 228)), -2);
}

static void the_height_lies_along_the_axis(void) {
    Shape lying = BOX;
    lying.axis = vec2(1, 0);
    CHECK_EQUAL(shape_distance(&lying, vec2(135, 200)), 5);
    CHECK_EQUAL(shape_distance(&lying, vec2(100, 235)), 25);

    Shape leaning = BOX;
    leaning.axis = vec2(0.6f, 0.8f);
    CHECK_NEAR(shape_distance(&leaning, vec2(100 + 30, 200 + 40)), 50 - 30, 1e-4);
    CHECK_NEAR(shape_distance(&leaning, vec2(100 + 40, 200 - 30)), 50 - 10, 1e-4);
}

static void a_radius_grows_the_sides_and_rounds_the_corners(void) {
    Shape rounded = BOX;
    rounded.radius = 5;
    CHECK_EQUAL(shape_distance(&rounded, vec2(115, 200)), 0);
    CHECK_EQUAL(shape_distance(&rounded, vec2(110 + 3, 230 + 4)), 0);
    CHECK_EQUAL(shape_distance(&rounded, vec2(100, 200)), -15);
    CHECK(shape_distance(&rounded, vec2(114, 234)) > 0);
}

static void the_distance_to_a_circle_is_from_its_rim(void) {
    Shape disc = shape_from_circle(circle(10, 20, 2));
    CHECK_EQUAL(shape_distance(&disc, vec2(10 - 3, 20 + 4)), 3);
    CHECK_EQUAL(shape_distance(&disc, vec2(10, 20)), -2);
}

static void a_shape_with_no_width_is_a_capsule(void) {
    Shape capsule = {.half_size = {0, 30}, .axis = {0, 1}, .radius = 2};
    CHECK_EQUAL(shape_distance(&capsule, vec2(7, 29)), 5);
    CHECK_EQUAL(shape_distance(&capsule, vec2(3, -34)), 3);
    CHECK_EQUAL(shape_distance(&capsule, vec2(0, 10)), -2);
}

static void a_circle_meets_a_shape_that_it_only_touches(void) {
    CHECK(circle_meets_shape(circle(115, 200, 5), &BOX));
    CHECK(circle_meets_shape(circle(110 + 3, 230 + 4, 5), &BOX));
    CHECK(!circle_meets_shape(circle(115, 200, 5 - HAIR), &BOX));
    CHECK(!circle_meets_shape(circle(110 + 3, 230 + 4, 5 - HAIR), &BOX));
}

static void a_circle_meets_a_shape_when_one_is_inside_the_other(void) {
    CHECK(circle_meets_shape(circle(100, 200, 0), &BOX));
    CHECK(circle_meets_shape(circle(0, 0, 1000), &BOX));
}

static void a_circle_misses_a_slanted_beam_inside_the_beams_upright_bounds(void) {
    Shape beam = shape_from_ray((Ray){{0, 0}, {0.6f, 0.8f}, 100}, 4);
    CHECK(circle_meets_shape(circle(30, 40, 1), &beam));
    CHECK(!circle_meets_shape(circle(50, 10, 10), &beam));
}

int main(void) {
    RUN(a_shape_from_a_circle_has_only_a_radius);
    RUN(a_shape_from_a_box_is_upright_with_sharp_corners);
    RUN(a_shape_from_a_ray_runs_from_its_origin_to_its_end);
    RUN(beside_a_box_the_distance_is_to_the_side);
    RUN(past_two_sides_the_distance_is_to_the_corner);
    RUN(the_distance_changes_sign_at_the_edge);
    RUN(inside_the_distance_is_to_the_nearest_side);
    RUN(the_height_lies_along_the_axis);
    RUN(a_radius_grows_the_sides_and_rounds_the_corners);
    RUN(the_distance_to_a_circle_is_from_its_rim);
    RUN(a_shape_with_no_width_is_a_capsule);
    RUN(a_circle_meets_a_shape_that_it_only_touches);
    RUN(a_circle_meets_a_shape_when_one_is_inside_the_other);
    RUN(a_circle_misses_a_slanted_beam_inside_the_beams_upright_bounds);
    return 0;
}
