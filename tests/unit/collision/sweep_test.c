/* Circles that move during a step. */
#include "cases.h"

/* From x = 90 to 110, and from y = 170 to 230. */
static const Shape BOX = {.centre = {100, 200}, .half_size = {10, 30}, .axis = {0, 1}};

/* A moving circle and a shape */

static void no_step_is_too_long_to_hit_a_thin_wall(void) {
    Shape wall = shape_from_box((Box){{100, 200}, {0, 30}});
    CHECK(swept_circle_meets_shape(circle(-5000, 190, 0), vec2(7000, 210), &wall));
}

static void a_sweep_counts_its_start_and_its_end(void) {
    CHECK(swept_circle_meets_shape(circle(85, 200, 5), vec2(0, 200), &BOX));
    CHECK(swept_circle_meets_shape(circle(0, 200, 5), vec2(85, 200), &BOX));
    CHECK(!swept_circle_meets_shape(circle(85 - HAIR, 200, 5), vec2(0, 200), &BOX));
    CHECK(!swept_circle_meets_shape(circle(0, 200, 5), vec2(85 - HAIR, 200), &BOX));
}

static void a_circle_that_brushes_a_side_in_passing_meets_it(void) {
    CHECK(swept_circle_meets_shape(circle(115, 0, 5), vec2(115, 400), &BOX));
    CHECK(!swept_circle_meets_shape(circle(115, 0, 5 - HAIR), vec2(115, 400), &BOX));
}

/* The path is nearest to the corner at (113, 234), which is 5 from it. */
static void a_circle_passes_a_corner_that_its_bounding_square_would_clip(void) {
    Vec2 from = {113 - 40, 234 + 30};
    Vec2 to = {113 + 40, 234 - 30};
    CHECK(swept_circle_meets_shape((Circle){from, 5 + HAIR}, to, &BOX));
    CHECK(!swept_circle_meets_shape((Circle){from, 5 - HAIR}, to, &BOX));
}

static void the_two_radii_add_up(void) {
    Shape disc = shape_from_circle(circle(100, 200, 3));
    CHECK(swept_circle_meets_shape(circle(0, 208, 5), vec2(300, 208), &disc));
    CHECK(!swept_circle_meets_shape(circle(0, 208 + HAIR, 5), vec2(300, 208 + HAIR), &disc));
}

static void a_step_inside_a_shape_meets_it(void) {
    CHECK(swept_circle_meets_shape(circle(98, 200, 1), vec2(102, 205), &BOX));
}

static void a_circle_that_stays_still_is_judged_where_it_is(void) {
    CHECK(swept_circle_meets_shape(circle(115, 200, 5), vec2(115, 200), &BOX));
    CHECK(!swept_circle_meets_shape(circle(115, 200, 5 - HAIR), vec2(115, 200), &BOX));
}

static void the_shortest_step_can_make_contact(void) {
    CHECK(swept_circle_meets_shape(circle(115 + HAIR, 200, 5), vec2(115, 200), &BOX));
}

/* Two moving circles */

static void circles_that_swap_places_meet(void) {
    CHECK(swept_circles_meet(circle(0, 10, 1), vec2(300, 410), circle(300, 410, 1), vec2(0, 10)));
}

static void paths_that_cross_meet_only_if_both_are_there_at_once(void) {
    Circle a = circle(0, 50, 2);
    CHECK(swept_circles_meet(a, vec2(100, 50), circle(50, 0, 2), vec2(50, 100)));
    CHECK(!swept_circles_meet(a, vec2(100, 50), circle(50, 40, 2), vec2(50, 140)));
}

static void a_follower_that_keeps_its_distance_never_meets(void) {
    CHECK(!swept_circles_meet(circle(0, 0, 2), vec2(100, 0), circle(6, 0, 3), vec2(106, 0)));
    CHECK(swept_circles_meet(circle(0, 0, 2), vec2(100, 0), circle(5, 0, 3), vec2(105, 0)));
}

static void circles_that_only_touch_in_passing_meet(void) {
    CHECK(swept_circles_meet(circle(0, 0, 2), vec2(64, 0), circle(64, 5, 3), vec2(0, 5)));
    CHECK(!swept_circles_meet(circle(0, 0, 2), vec2(64, 0), circle(64, 5, 3 - HAIR), vec2(0, 5)));
}

static void circles_meet_at_the_first_moment_and_at_the_last(void) {
    Circle still = circle(20, 0, 3);
    CHECK(swept_circles_meet(circle(15, 0, 2), vec2(0, 0), still, still.centre));
    CHECK(swept_circles_meet(circle(0, 0, 2), vec2(15, 0), still, still.centre));
    CHECK(swept_circles_meet(circle(10, 0, 2), vec2(15, 0), still, still.centre));
}

static void what_happens_before_or_after_the_step_does_not_count(void) {
    Circle still = circle(20, 0, 3);
    CHECK(!swept_circles_meet(circle(15 - HAIR, 0, 2), vec2(0, 0), still, still.centre));
    CHECK(!swept_circles_meet(circle(0, 0, 2), vec2(15 - HAIR, 0), still, still.centre));
}

static void two_points_meet_however_slowly_they_close(void) {
    CHECK(swept_circles_meet(circle(0, 0, 0), vec2(HAIR, 0), circle(HAIR, 0, 0), vec2(HAIR, 0)));
}

int main(void) {
    RUN(no_step_is_too_long_to_hit_a_thin_wall);
    RUN(a_sweep_counts_its_start_and_its_end);
    RUN(a_circle_that_brushes_a_side_in_passing_meets_it);
    RUN(a_circle_passes_a_corner_that_its_bounding_square_would_clip);
    RUN(the_two_radii_add_up);
    RUN(a_step_inside_a_shape_meets_it);
    RUN(a_circle_that_stays_still_is_judged_where_it_is);
    RUN(the_shortest_step_can_make_contact);
    RUN(circles_that_swap_places_meet);
    RUN(paths_that_cross_meet_only_if_both_are_there_at_once);
    RUN(a_follower_that_keeps_its_distance_never_meets);
    RUN(circles_that_only_touch_in_passing_meet);
    RUN(circles_meet_at_the_first_moment_and_at_the_last);
    RUN(what_happens_before_or_after_the_step_does_not_count);
    RUN(two_points_meet_however_slowly_they_close);
    return 0;
}
