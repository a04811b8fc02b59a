/* Every row of tests/reference/collision/, whose answers come from exact arithmetic. */
#include "support/check.h"
#include "support/csv.h"
#include <meowstar/collision.h>
#include <meowstar/terrain.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_HOUSES = 16 };

static const char *const STATE_NAMES[] = {
    [RUNNER_RUNNING] = "running", [RUNNER_FALLING] = "falling", [RUNNER_DYING] = "dying"};

static Rect read_rect(Csv *csv, const char *x, const char *y, const char *width,
                      const char *height) {
    return (Rect){csv_float(csv, x), csv_float(csv, y), csv_float(csv, width),
                  csv_float(csv, height)};
}

static Circle read_circle(Csv *csv, const char *x, const char *y, const char *radius) {
    return (Circle){{csv_float(csv, x), csv_float(csv, y)}, csv_float(csv, radius)};
}

static void every_pair_of_rectangles_matches(void) {
    Csv csv = csv_open("collision/rect-rect.csv");
    while (csv_next(&csv)) {
        Rect a = read_rect(&csv, "ax", "ay", "aw", "ah");
        Rect b = read_rect(&csv, "bx", "by", "bw", "bh");
        CHECK_COLUMN(&csv, "hit", rects_meet(a, b), 0);
    }
    CHECK_EQUAL(csv.row_count, 200);
}

static void every_pair_of_circles_matches(void) {
    Csv csv = csv_open("collision/circle-circle.csv");
    while (csv_next(&csv)) {
        Circle a = read_circle(&csv, "ax", "ay", "ar");
        Circle b = read_circle(&csv, "bx", "by", "br");
        CHECK_COLUMN(&csv, "hit", circles_meet(a, b), 0);
    }
    CHECK_EQUAL(csv.row_count, 200);
}

static void every_circle_and_rectangle_matches(void) {
    Csv csv = csv_open("collision/circle-rect.csv");
    while (csv_next(&csv)) {
        Circle circle = read_circle(&csv, "cx", "cy", "r");
        Rect rect = read_rect(&csv, "x", "y", "w", "h");
        CHECK_COLUMN(&csv, "hit", circle_meets_rect(circle, rect), 0);
    }
    CHECK_EQUAL(csv.row_count, 300);
}

/* Reads a number and steps over the ":" or space after it. */
static float take_number(const char **text) {
    char *end = NULL;
    float number = strtof(*text, &end);
    CHECK(end != *text);
    *text = *end ? end + 1 : end;
    return number;
}

static Street read_street(Csv *csv, House houses[MAX_HOUSES]) {
    Street street = {.houses = houses, .scroll = csv_float(csv, "scroll")};
    for (const char *text = csv_text(csv, "houses"); *text;) {
        CHECK(street.house_count < MAX_HOUSES);
        House *house = &houses[street.house_count++];
        house->left = take_number(&text);
        house->width = take_number(&text);
        house->roof = take_number(&text);
    }
    return street;
}

static RunnerState state_named(const char *name) {
    RunnerState state = RUNNER_RUNNING;
    while (strcmp(STATE_NAMES[state], name) != 0) {
        CHECK(state != RUNNER_DYING);
        state++;
    }
    return state;
}

static Runner read_runner(Csv *csv) {
    Runner runner = {.width = csv_float(csv, "width"),
                     .height = csv_float(csv, "height"),
                     .x = csv_float(csv, "x"),
                     .y = csv_float(csv, "y"),
                     .next_y = csv_float(csv, "next_y"),
                     .vx = csv_float(csv, "vx"),
                     .vy = csv_float(csv, "vy"),
                     .gliding = csv_int(csv, "gliding")};
    runner.state = state_named(csv_text(csv, "state"));
    return runner;
}

static const char *outcome_name(TerrainContact contact, const Runner *runner) {
    if (contact.crashed) {
        return "crashed";
    }
    if (contact.bumped) {
        return contact.landed ? "landed+bumped" : "air+bumped";
    }
    if (contact.landed) {
        return "landed";
    }
    return runner->state == RUNNER_DYING ? "skipped" : "air";
}

static void every_runner_and_street_matches(void) {
    Csv csv = csv_open("collision/terrain.csv");
    while (csv_next(&csv)) {
        House houses[MAX_HOUSES];
        Street street = read_street(&csv, houses);
        Runner runner = read_runner(&csv);

        TerrainContact contact = terrain_check(&street, &runner);

        csv_check_text(&csv, "outcome", outcome_name(contact, &runner));
        csv_check_text(&csv, "state_after", STATE_NAMES[runner.state]);
        CHECK_COLUMN(&csv, "gliding_after", runner.gliding, 0);
        CHECK_COLUMN(&csv, "x_after", runner.x, 0);
        CHECK_COLUMN(&csv, "next_y_after", runner.next_y, 0);
        CHECK_COLUMN(&csv, "vx_after", runner.vx, 0);
        CHECK_COLUMN(&csv, "vy_after", runner.vy, 0);
    }
    CHECK_EQUAL(csv.row_count, 155);
}

int main(void) {
    RUN(every_pair_of_rectangles_matches);
    RUN(every_pair_of_circles_matches);
    RUN(every_circle_and_rectangle_matches);
    RUN(every_runner_and_street_matches);
    return 0;
}
