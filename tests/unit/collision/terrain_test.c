/* The rules of a runner against a street, one to a test. Most use this street:
 *
 *                         +--------+  roof 150
 *     +--------+ roof 100 |        |
 *     |  LOW   |   gap    |  HIGH  |
 *     0       100        200      300
 */
#include "cases.h"

/* The runner's sides are 15 from its x. A fifth of its height is 8. */
#define WIDTH 30.0f
#define HEIGHT 40.0f

static const House HOUSES[] = {
    {.left = 0, .width = 100, .roof = 100},
    {.left = 100, .width = 100, .roof = 0},
    {.left = 200, .width = 100, .roof = 150},
};
static const Street STREET = {HOUSES, COUNT_OF(HOUSES), .scroll = 0};

/* The tests speak of feet, because feet are what meet a roof. */
static Runner runner_at(float x, float feet, float next_feet) {
    return (Runner){.width = WIDTH,
                    .height = HEIGHT,
                    .x = x,
                    .y = feet + HEIGHT,
                    .next_y = next_feet + HEIGHT,
                    .vx = 6,
                    .vy = next_feet - feet,
                    .rotation = 30,
                    .state = RUNNER_FALLING};
}

static float next_feet(const Runner *runner) {
    return runner->next_y - runner->height;
}

static bool lands(Runner runner) {
    return terrain_check(&STREET, &runner).landed;
}

static bool meets_a_wall(Runner runner) {
    TerrainContact contact = terrain_check(&STREET, &runner);
    return contact.bumped || contact.crashed;
}

/* Landing */

static void landing_stands_the_runner_upright_on_the_roof(void) {
    Runner runner = runner_at(50, 105, 95);
    TerrainContact contact = terrain_check(&STREET, &runner);
    CHECK(contact.landed && !contact.bumped && !contact.crashed);
    CHECK_EQUAL(next_feet(&runner), 100);
    CHECK_EQUAL(runner.vy, 0);
    CHECK_EQUAL(runner.rotation, 0);
    CHECK_EQUAL(runner.vx, 6);
    CHECK(runner.state == RUNNER_RUNNING);
}

static void feet_that_start_or_end_exactly_on_the_roof_land(void) {
    CHECK(lands(runner_at(50, 100, 99)));
    CHECK(lands(runner_at(50, 101, 100)));
}

static void feet_that_stay_above_the_roof_do_not_land(void) {
    CHECK(!lands(runner_at(50, 110, 100 + HAIR)));
}

static void feet_that_are_already_below_the_roof_do_not_land(void) {
    CHECK(!lands(runner_at(50, 100 - HAIR, 90)));
}

static void no_fall_is_too_fast_to_land(void) {
    CHECK(lands(runner_at(50, 5000, -5000)));
}

static void touching_either_end_of_a_roof_is_enough_to_land(void) {
    CHECK(lands(runner_at(-15, 105, 95)));
    CHECK(lands(runner_at(115, 105, 95)));
    CHECK(!lands(runner_at(-15 - HAIR, 105, 95)));
    CHECK(!lands(runner_at(115 + HAIR, 105, 95)));
}

static void of_two_roofs_the_first_house_is_taken_not_the_higher(void) {
    const House houses[] = {{0, 100, 100}, {100, 100, 104}};
    Runner runner = runner_at(100, 110, 90);
    terrain_check(&(Street){houses, COUNT_OF(houses), 0}, &runner);
    CHECK_EQUAL(next_feet(&runner), 100);
}

static void a_glide_lasts_until_a_landing(void) {
    Runner in_the_air = runner_at(50, 130, 129);
    Runner landing = runner_at(50, 101, 99);
    in_the_air.gliding = landing.gliding = true;
    terrain_check(&STREET, &in_the_air);
    CHECK(in_the_air.gliding);
    terrain_check(&STREET, &landing);
    CHECK(!landing.gliding);
}

/* Gaps */

static void running_off_a_roof_starts_a_fall(void) {
    Runner runner = runner_at(150, 100, 99);
    runner.state = RUNNER_RUNNING;
    terrain_check(&STREET, &runner);
    CHECK(runner.state == RUNNER_FALLING);
    CHECK_EQUAL(next_feet(&runner), 99);
    CHECK_EQUAL(runner.vy, -1);
    CHECK_EQUAL(runner.rotation, 30);
}

static void a_gap_has_no_floor_and_no_wall(void) {
    CHECK(!lands(runner_at(150, 5, -5)));
    CHECK(!meets_a_wall(runner_at(100, -10, -20)));
}

static void any_roof_above_zero_is_a_house_and_any_other_is_a_gap(void) {
    Runner over_house = runner_at(50, 5, -10);
    Runner over_gap = over_house;
    CHECK(terrain_check(&(Street){&(House){0, 100, HAIR}, 1, 0}, &over_house).landed);
    CHECK(!terrain_check(&(Street){&(House){0, 100, -5}, 1, 0}, &over_gap).landed);
}

static void an_empty_street_is_one_long_gap(void) {
    Runner runner = runner_at(50, 105, 95);
    CHECK(!terrain_check(&(Street){0}, &runner).landed);
}

/* Walls */

static void a_wall_stops_the_runner_and_throws_it_back_at_half_speed(void) {
    Runner runner = runner_at(190, 100, 99);
    TerrainContact contact = terrain_check(&STREET, &runner);
    CHECK(contact.crashed && !contact.bumped && !contact.landed);
    CHECK_EQUAL(runner.x + WIDTH / 2, 200);
    CHECK_EQUAL(runner.vx, -3);
    CHECK(runner.state == RUNNER_DYING);
}

static void a_wall_is_met_as_soon_as_the_right_side_touches_it(void) {
    CHECK(meets_a_wall(runner_at(185, 100, 99)));
    CHECK(!meets_a_wall(runner_at(185 - HAIR, 100, 99)));
}

static void a_wall_is_passed_once_the_left_side_reaches_it(void) {
    CHECK(meets_a_wall(runner_at(215 - HAIR, 100, 99)));
    CHECK(!meets_a_wall(runner_at(215, 100, 99)));
}

static void the_right_end_of_a_house_is_not_a_wall(void) {
    CHECK(!meets_a_wall(runner_at(300, 100, 99)));
}

static void feet_level_with_the_roof_clear_the_wall(void) {
    CHECK(!meets_a_wall(runner_at(190, 150, 155)));
    CHECK(meets_a_wall(runner_at(190, 150 - HAIR, 155)));
}

static void a_runner_wholly_below_the_street_meets_no_wall(void) {
    CHECK(!meets_a_wall(runner_at(190, -HEIGHT, -50)));
    CHECK(meets_a_wall(runner_at(190, -HEIGHT + HAIR, -50)));
}

static void being_level_with_a_wall_only_at_the_next_height_counts(void) {
    CHECK(meets_a_wall(runner_at(190, -45, -35)));
}

static void landing_on_a_corner_is_not_hitting_its_wall(void) {
    CHECK(lands(runner_at(190, 155, 120)));
    CHECK(!meets_a_wall(runner_at(190, 155, 120)));
}

static void a_ledge_within_a_fifth_of_the_height_only_bumps(void) {
    Runner runner = runner_at(190, 150 - 8, 141);
    TerrainContact contact = terrain_check(&STREET, &runner);
    CHECK(contact.bumped && !contact.crashed);
    CHECK_EQUAL(runner.x + WIDTH / 2, 200);
    CHECK_EQUAL(runner.vx, -3);
    CHECK(runner.state == RUNNER_FALLING);

    Runner lower = runner_at(190, 150 - 8 - HAIR, 141);
    CHECK(terrain_check(&STREET, &lower).crashed);
}

static void a_runner_on_a_roof_bumps_a_low_step_and_runs_on(void) {
    const House houses[] = {{0, 100, 100}, {100, 100, 105}};
    Runner runner = runner_at(90, 100, 99);
    TerrainContact contact = terrain_check(&(Street){houses, COUNT_OF(houses), 0}, &runner);
    CHECK(contact.landed && contact.bumped);
    CHECK(runner.state == RUNNER_RUNNING);
}

static void a_crash_ends_the_check_even_on_a_roof(void) {
    const House houses[] = {{0, 100, 100}, {100, 100, 150}};
    Runner runner = runner_at(90, 100, 99);
    runner.gliding = true;
    TerrainContact contact = terrain_check(&(Street){houses, COUNT_OF(houses), 0}, &runner);
    CHECK(contact.crashed && !contact.landed);
    CHECK(runner.state == RUNNER_DYING && runner.gliding);
}

static void of_two_walls_the_first_house_is_taken(void) {
    const House houses[] = {{100, 10, 105}, {110, 100, 200}};
    Runner runner = runner_at(100, 100, 99);
    CHECK(terrain_check(&(Street){houses, COUNT_OF(houses), 0}, &runner).bumped);
    CHECK_EQUAL(runner.x + WIDTH / 2, 100);
}

/* The street as a whole, and the end of a run */

static void scrolling_moves_roofs_and_walls_together(void) {
    Street scrolled = STREET;
    scrolled.scroll = -150;
    Runner above = runner_at(100, 155, 145);
    Runner beside = runner_at(40, 60, 59);
    CHECK(terrain_check(&scrolled, &above).landed);
    CHECK(terrain_check(&scrolled, &beside).crashed);
    CHECK_EQUAL(beside.x + WIDTH / 2, 50);
}

static void a_dying_runner_falls_through_everything(void) {
    Runner runner = runner_at(50, 105, 95);
    runner.state = RUNNER_DYING;
    TerrainContact contact = terrain_check(&STREET, &runner);
    CHECK(!contact.landed && !contact.bumped && !contact.crashed);
    CHECK_EQUAL(next_feet(&runner), 95);
    CHECK(runner.state == RUNNER_DYING);
}

static void the_run_ends_a_whole_height_below_the_screen(void) {
    Runner runner = {.width = WIDTH, .height = HEIGHT, .x = 50, .y = -HEIGHT};
    CHECK(!terrain_run_is_over(&runner));
    runner.y -= HAIR;
    CHECK(terrain_run_is_over(&runner));
}

static void the_run_ends_when_the_runner_is_pushed_off_the_left(void) {
    Runner runner = {.width = WIDTH, .height = HEIGHT, .x = -WIDTH / 2, .y = 100};
    CHECK(!terrain_run_is_over(&runner));
    runner.x -= HAIR;
    CHECK(terrain_run_is_over(&runner));
}

int main(void) {
    RUN(landing_stands_the_runner_upright_on_the_roof);
    RUN(feet_that_start_or_end_exactly_on_the_roof_land);
    RUN(feet_that_stay_above_the_roof_do_not_land);
    RUN(feet_that_are_already_below_the_roof_do_not_land);
    RUN(no_fall_is_too_fast_to_land);
    RUN(touching_either_end_of_a_roof_is_enough_to_land);
    RUN(of_two_roofs_the_first_house_is_taken_not_the_higher);
    RUN(a_glide_lasts_until_a_landing);
    RUN(running_off_a_roof_starts_a_fall);
    RUN(a_gap_has_no_floor_and_no_wall);
    RUN(any_roof_above_zero_is_a_house_and_any_other_is_a_gap);
    RUN(an_empty_street_is_one_long_gap);
    RUN(a_wall_stops_the_runner_and_throws_it_back_at_half_speed);
    RUN(a_wall_is_met_as_soon_as_the_right_side_touches_it);
    RUN(a_wall_is_passed_once_the_left_side_reaches_it);
    RUN(the_right_end_of_a_house_is_not_a_wall);
    RUN(feet_level_with_the_roof_clear_the_wall);
    RUN(a_runner_wholly_below_the_street_meets_no_wall);
    RUN(being_level_with_a_wall_only_at_the_next_height_counts);
    RUN(landing_on_a_corner_is_not_hitting_its_wall);
    RUN(a_ledge_within_a_fifth_of_the_height_only_bumps);
    RUN(a_runner_on_a_roof_bumps_a_low_step_and_runs_on);
    RUN(a_crash_ends_the_check_even_on_a_roof);
    RUN(of_two_walls_the_first_house_is_taken);
    RUN(scrolling_moves_roofs_and_walls_together);
    RUN(a_dying_runner_falls_through_everything);
    RUN(the_run_ends_a_whole_height_below_the_screen);
    RUN(the_run_ends_when_the_runner_is_pushed_off_the_left);
    return 0;
}
