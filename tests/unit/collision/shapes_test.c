/* The rules for each pair of upright shapes, one to a test. The numbers are whole or halves, which
 * a float holds exactly, so "touching" here really is touching. */
#include "cases.h"

/* From x = 10 to 50, and from y = 20 to 50. */
static const Rect CRATE = {.x = 10, .y = 20, .width = 40, .height = 30};

static Rect rect(float x, float y, float width, float height) {
    return (Rect){x, y, width, height};
}

static Box box(float x, float y, float half_width, float half_height) {
    return (Box){{x, y}, {half_width, half_height}};
}

/* A rectangle and a point */

static void a_rectangle_holds_a_point_inside_it(void) {
    CHECK(rect_holds_point(CRATE, vec2(30, 35)));
}

static void a_rectangle_holds_its_edges_and_corners(void) {
    CHECK(rect_holds_point(CRATE, vec2(10, 35))); /* left */
    CHECK(rect_holds_point(CRATE, vec2(50, 35))); /* right */
    CHECK(rect_holds_point(CRATE, vec2(30, 20))); /* bottom */
    CHECK(rect_holds_point(CRATE, vec2(30, 50))); /* top */
    CHECK(rect_holds_point(CRATE, vec2(10, 20)));
    CHECK(rect_holds_point(CRATE, vec2(50, 50)));
}

static void a_rectangle_does_not_hold_a_point_just_outside(void) {
    CHECK(!rect_holds_point(CRATE, vec2(10 - HAIR, 35)));
    CHECK(!rect_holds_point(CRATE, vec2(50 + HAIR, 35)));
    CHECK(!rect_holds_point(CRATE, vec2(30, 20 - HAIR)));
    CHECK(!rect_holds_point(CRATE, vec2(30, 50 + HAIR)));
}

static void a_rectangle_of_no_size_holds_only_its_own_point(void) {
    CHECK(rect_holds_point(rect(5, 7, 0, 0), vec2(5, 7)));
    CHECK(!rect_holds_point(rect(5, 7, 0, 0), vec2(5, 7 + HAIR)));
}

/* Two rectangles */

static void rectangles_meet_when_they_overlap(void) {
    CHECK(rects_meet(CRATE, rect(45, 45, 10, 10)));
}

static void rectangles_meet_when_one_is_inside_the_other(void) {
    CHECK(rects_meet(CRATE, rect(25, 30, 5, 5)));
    CHECK(rects_meet(CRATE, rect(0, 0, 100, 100)));
}

static void rectangles_meet_in_a_cross_with_no_corner_inside(void) {
    CHECK(rects_meet(CRATE, rect(25, 0, 5, 100)));
}

static void rectangles_meet_when_they_only_touch(void) {
    CHECK(rects_meet(CRATE, rect(0, 30, 10, 10)));  /* left */
    CHECK(rects_meet(CRATE, rect(50, 30, 10, 10))); /* right */
    CHECK(rects_meet(CRATE, rect(20, 10, 10, 10))); /* bottom */
    CHECK(rects_meet(CRATE, rect(20, 50, 10, 10))); /* top */
    CHECK(rects_meet(CRATE, rect(50, 50, 10, 10))); /* corner to corner */
}

static void rectangles_miss_across_any_gap(void) {
    CHECK(!rects_meet(CRATE, rect(0 - HAIR, 30, 10, 10)));
    CHECK(!rects_meet(CRATE, rect(50 + HAIR, 30, 10, 10)));
    CHECK(!rects_meet(CRATE, rect(20, 10 - HAIR, 10, 10)));
    CHECK(!rects_meet(CRATE, rect(20, 50 + HAIR, 10, 10)));
}

static void rectangles_of_no_size_are_lines_and_points(void) {
    CHECK(rects_meet(CRATE, rect(30, 0, 0, 100)));
    CHECK(rects_meet(CRATE, rect(50, 50, 0, 0)));
    CHECK(!rects_meet(CRATE, rect(51, 50, 0, 0)));
}

/* Two centred boxes */

static void boxes_overlap_within_the_sum_of_their_half_sizes(void) {
    CHECK(boxes_overlap(box(0, 0, 10, 20), box(15 - HAIR, 0, 5, 7)));
    CHECK(boxes_overlap(box(0, 0, 10, 20), box(0, 27 - HAIR, 5, 7)));
}

static void boxes_that_only_touch_do_not_overlap(void) {
    CHECK(!boxes_overlap(box(0, 0, 10, 20), box(-15, 0, 5, 7))); /* left */
    CHECK(!boxes_overlap(box(0, 0, 10, 20), box(15, 0, 5, 7)));  /* right */
    CHECK(!boxes_overlap(box(0, 0, 10, 20), box(0, -27, 5, 7))); /* bottom */
    CHECK(!boxes_overlap(box(0, 0, 10, 20), box(0, 27, 5, 7)));  /* top */
}

static void a_box_of_no_size_overlaps_only_from_strictly_inside(void) {
    CHECK(boxes_overlap(box(0, 0, 10, 20), box(9, 19, 0, 0)));
    CHECK(!boxes_overlap(box(0, 0, 10, 20), box(10, 0, 0, 0)));
    CHECK(!boxes_overlap(box(3, 3, 0, 0), box(3, 3, 0, 0)));
}

/* Two circles. A centre 3 across and 4 up is exactly 5 away. */

static void circles_meet_when_they_overlap(void) {
    CHECK(circles_meet(circle(0, 0, 3), circle(3, 4, 3)));
}

static void circles_meet_when_they_only_touch(void) {
    CHECK(circles_meet(circle(0, 0, 2), circle(3, 4, 3)));
    CHECK(!circles_meet(circle(0, 0, 2), circle(3, 4, 3 - HAIR)));
}

static void circles_meet_when_one_is_inside_the_other(void) {
    CHECK(circles_meet(circle(0, 0, 50), circle(3, 4, 1)));
    CHECK(circles_meet(circle(0, 0, 50), circle(0, 0, 1)));
}

static void circles_miss_where_only_their_bounding_squares_meet(void) {
    CHECK(!circles_meet(circle(0, 0, 5), circle(8, 8, 5)));
}

static void a_circle_of_no_radius_is_a_point(void) {
    CHECK(circles_meet(circle(0, 0, 5), circle(3, 4, 0)));
    CHECK(circles_meet(circle(3, 4, 0), circle(3, 4, 0)));
    CHECK(!circles_meet(circle(3, 4, 0), circle(3, 4 + HAIR, 0)));
}

/* A circle and a rectangle */

static void a_circle_meets_each_side_that_it_touches(void) {
    CHECK(circle_meets_rect(circle(5, 35, 5), CRATE));  /* left */
    CHECK(circle_meets_rect(circle(55, 35, 5), CRATE)); /* right */
    CHECK(circle_meets_rect(circle(30, 15, 5), CRATE)); /* bottom */
    CHECK(circle_meets_rect(circle(30, 55, 5), CRATE)); /* top */
}

static void a_circle_misses_a_side_that_is_just_out_of_reach(void) {
    CHECK(!circle_meets_rect(circle(5, 35, 5 - HAIR), CRATE));
    CHECK(!circle_meets_rect(circle(55, 35, 5 - HAIR), CRATE));
    CHECK(!circle_meets_rect(circle(30, 15, 5 - HAIR), CRATE));
    CHECK(!circle_meets_rect(circle(30, 55, 5 - HAIR), CRATE));
}

static void a_circle_meets_each_corner_that_it_touches(void) {
    CHECK(circle_meets_rect(circle(10 - 3, 20 - 4, 5), CRATE));
    CHECK(circle_meets_rect(circle(50 + 3, 20 - 4, 5), CRATE));
    CHECK(circle_meets_rect(circle(10 - 3, 50 + 4, 5), CRATE));
    CHECK(circle_meets_rect(circle(50 + 3, 50 + 4, 5), CRATE));
}

static void a_circle_misses_a_corner_that_only_its_bounding_square_covers(void) {
    CHECK(!circle_meets_rect(circle(50 + 4, 50 + 4, 5), CRATE));
    CHECK(!circle_meets_rect(circle(10 - 3, 20 - 4, 5 - HAIR), CRATE));
}

static void a_circle_meets_a_rectangle_that_it_lies_inside(void) {
    CHECK(circle_meets_rect(circle(30, 35, 1), CRATE));
}

static void a_circle_meets_a_rectangle_that_it_holds_whole(void) {
    CHECK(circle_meets_rect(circle(0, 0, 200), CRATE));
}

static void fractions_of_a_point_decide_a_hit(void) {
    CHECK(circle_meets_rect(circle(9.5f, 35, 0.5f), CRATE));
    CHECK(!circle_meets_rect(circle(51.5f, 35, 1), CRATE));
}

static void a_circle_and_a_rectangle_may_have_no_size(void) {
    CHECK(circle_meets_rect(circle(50, 50, 0), CRATE));
    CHECK(!circle_meets_rect(circle(50 + HAIR, 50, 0), CRATE));
    CHECK(circle_meets_rect(circle(0, 0, 5), rect(3, 4, 0, 0)));
    CHECK(!circle_meets_rect(circle(0, 0, 5), rect(4, 4, 0, 0)));
}

int main(void) {
    RUN(a_rectangle_holds_a_point_inside_it);
    RUN(a_rectangle_holds_its_edges_and_corners);
    RUN(a_rectangle_does_not_hold_a_point_just_outside);
    RUN(a_rectangle_of_no_size_holds_only_its_own_point);
    RUN(rectangles_meet_when_they_overlap);
    RUN(rectangles_meet_when_one_is_inside_the_other);
    RUN(rectangles_meet_in_a_cross_with_no_corner_inside);
    RUN(rectangles_meet_when_they_only_touch);
    RUN(rectangles_miss_across_any_gap);
    RUN(rectangles_of_no_size_are_lines_and_points);
    RUN(boxes_overlap_within_the_sum_of_their_half_sizes);
    RUN(boxes_that_only_touch_do_not_overlap);
    RUN(a_box_of_no_size_overlaps_only_from_strictly_inside);
    RUN(circles_meet_when_they_overlap);
    RUN(circles_meet_when_they_only_touch);
    RUN(circles_meet_when_one_is_inside_the_other);
    RUN(circles_miss_where_only_their_bounding_squares_meet);
    RUN(a_circle_of_no_radius_is_a_point);
    RUN(a_circle_meets_each_side_that_it_touches);
    RUN(a_circle_misses_a_side_that_is_just_out_of_reach);
    RUN(a_circle_meets_each_corner_that_it_touches);
    RUN(a_circle_misses_a_corner_that_only_its_bounding_square_covers);
    RUN(a_circle_meets_a_rectangle_that_it_lies_inside);
    RUN(a_circle_meets_a_rectangle_that_it_holds_whole);
    RUN(fractions_of_a_point_decide_a_hit);
    RUN(a_circle_and_a_rectangle_may_have_no_size);
    return 0;
}
