/* Laws that hold for any upright shapes, tried on many random ones.
 *
 * Every number is a small multiple of a quarter point. So no sum or square is rounded, the laws
 * hold exactly, and shapes often just touch or have no size, which is where mistakes hide. */
#include "cases.h"

enum { CASE_COUNT = 20000 };

/* The numbers that the shapes of one case are made from. */
typedef struct Pair {
    Vec2 a, a_size;
    Vec2 b, b_size;
} Pair;

typedef bool (*Meet)(Pair pair);

static Pair random_pair(Random *random) {
    Pair pair;
    pair.a = random_vec2(random, -5, 5);
    pair.b = random_vec2(random, -5, 5);
    pair.a_size = random_vec2(random, 0, 8);
    pair.b_size = random_vec2(random, 0, 8);
    return pair;
}

static Rect rect_at(Vec2 corner, Vec2 size) {
    return (Rect){corner.x, corner.y, size.x, size.y};
}

static bool as_rect_and_point(Pair pair) {
    return rect_holds_point(rect_at(pair.a, pair.a_size), pair.b);
}

static bool as_rects(Pair pair) {
    return rects_meet(rect_at(pair.a, pair.a_size), rect_at(pair.b, pair.b_size));
}

static bool as_boxes(Pair pair) {
    return boxes_overlap((Box){pair.a, pair.a_size}, (Box){pair.b, pair.b_size});
}

static bool as_circles(Pair pair) {
    return circles_meet((Circle){pair.a, pair.a_size.x}, (Circle){pair.b, pair.b_size.x});
}

static bool as_circle_and_rect(Pair pair) {
    return circle_meets_rect((Circle){pair.a, pair.a_size.x}, rect_at(pair.b, pair.b_size));
}

static const Meet EVERY_TEST[] = {as_rect_and_point, as_rects, as_boxes, as_circles,
                                  as_circle_and_rect};

static void the_cases_hold_plenty_of_hits_and_of_misses(void) {
    for (int test = 0; test < COUNT_OF(EVERY_TEST); test++) {
        int hits = 0;
        for (int seed = 0; seed < CASE_COUNT; seed++) {
            hits += EVERY_TEST[test](random_pair(&(Random){(uint64_t)seed}));
        }
        CHECK(has_plenty_of_both(hits, CASE_COUNT));
    }
}

static void the_order_of_two_like_shapes_does_not_matter(void) {
    for (int seed = 0; seed < CASE_COUNT; seed++) {
        Pair pair = random_pair(&(Random){(uint64_t)seed});
        Pair swapped = {pair.b, pair.b_size, pair.a, pair.a_size};
        CHECK_LAW(as_rects(pair) == as_rects(swapped), seed);
        CHECK_LAW(as_boxes(pair) == as_boxes(swapped), seed);
        CHECK_LAW(as_circles(pair) == as_circles(swapped), seed);
    }
}

static void a_circle_treats_all_four_sides_of_a_rectangle_alike(void) {
    for (int seed = 0; seed < CASE_COUNT; seed++) {
        Pair pair = random_pair(&(Random){(uint64_t)seed});
        Circle disc = {pair.a, pair.a_size.x};
        Rect rect = rect_at(pair.b, pair.b_size);
        Circle turned_disc = {{disc.centre.y, -disc.centre.x}, disc.radius};
        Rect turned_rect = {rect.y, -rect.x - rect.width, rect.height, rect.width};
        CHECK_LAW(circle_meets_rect(disc, rect) == circle_meets_rect(turned_disc, turned_rect),
                  seed);
    }
}

static void moving_both_shapes_together_changes_nothing(void) {
    for (int seed = 0; seed < CASE_COUNT; seed++) {
        Random random = {(uint64_t)seed};
        Pair pair = random_pair(&random);
        Vec2 shift = random_vec2(&random, -500, 500);
        Pair moved = {vec2_add(pair.a, shift), pair.a_size, vec2_add(pair.b, shift), pair.b_size};
        for (int test = 0; test < COUNT_OF(EVERY_TEST); test++) {
            CHECK_LAW(EVERY_TEST[test](pair) == EVERY_TEST[test](moved), seed);
        }
    }
}

static void a_larger_shape_never_loses_a_hit(void) {
    for (int seed = 0; seed < CASE_COUNT; seed++) {
        Random random = {(uint64_t)seed};
        Pair pair = random_pair(&random);
        Vec2 growth = random_vec2(&random, 0, 20);
        Pair larger_a = {pair.a, vec2_add(pair.a_size, growth), pair.b, pair.b_size};
        Pair larger_b = {pair.a, pair.a_size, pair.b, vec2_add(pair.b_size, growth)};
        for (int test = 0; test < COUNT_OF(EVERY_TEST); test++) {
            Meet meet = EVERY_TEST[test];
            CHECK_LAW(!meet(pair) || (meet(larger_a) && meet(larger_b)), seed);
        }
    }
}

static void shapes_of_no_size_agree_with_points(void) {
    for (int seed = 0; seed < CASE_COUNT; seed++) {
        Pair pair = random_pair(&(Random){(uint64_t)seed});
        Rect rect = rect_at(pair.a, pair.a_size);
        bool held = rect_holds_point(rect, pair.b);
        CHECK_LAW(held == rects_meet(rect, rect_at(pair.b, vec2(0, 0))), seed);
        CHECK_LAW(held == circle_meets_rect((Circle){pair.b, 0}, rect), seed);
    }
}

static void a_shape_judges_as_the_circle_or_box_that_it_was_made_from(void) {
    for (int seed = 0; seed < CASE_COUNT; seed++) {
        Pair pair = random_pair(&(Random){(uint64_t)seed});
        Circle disc = {pair.a, pair.a_size.x};
        Box box = {pair.b, pair.b_size};
        Shape round = shape_from_circle((Circle){pair.b, pair.b_size.x});
        Shape square = shape_from_box(box);
        CHECK_LAW(circle_meets_shape(disc, &round) == as_circles(pair), seed);
        CHECK_LAW(circle_meets_shape(disc, &square) == circle_meets_rect(disc, rect_from_box(box)),
                  seed);
    }
}

static Runner random_runner(Random *random) {
    Runner runner = {.width = 30, .height = 40, .state = RUNNER_FALLING};
    runner.x = quarters(random, -20, 200);
    runner.y = quarters(random, 120, 170);
    runner.next_y = runner.y + quarters(random, -30, 10);
    return runner;
}

static void moving_the_street_and_the_runner_together_changes_nothing(void) {
    const House houses[] = {{0, 60, 100}, {60, 40, 105}, {100, 40, 0}, {140, 40, 120}};
    for (int seed = 0; seed < CASE_COUNT; seed++) {
        Random random = {(uint64_t)seed};
        Runner here = random_runner(&random);
        float shift = quarters(&random, -500, 500);
        Runner there = here;
        there.x += shift;

        terrain_check(&(Street){houses, COUNT_OF(houses), 0}, &here);
        terrain_check(&(Street){houses, COUNT_OF(houses), shift}, &there);

        CHECK_LAW(there.state == here.state, seed);
        CHECK_LAW(there.x == here.x + shift && there.next_y == here.next_y, seed);
    }
}

int main(void) {
    RUN(the_cases_hold_plenty_of_hits_and_of_misses);
    RUN(the_order_of_two_like_shapes_does_not_matter);
    RUN(a_circle_treats_all_four_sides_of_a_rectangle_alike);
    RUN(moving_both_shapes_together_changes_nothing);
    RUN(a_larger_shape_never_loses_a_hit);
    RUN(shapes_of_no_size_agree_with_points);
    RUN(a_shape_judges_as_the_circle_or_box_that_it_was_made_from);
    RUN(moving_the_street_and_the_runner_together_changes_nothing);
    return 0;
}
