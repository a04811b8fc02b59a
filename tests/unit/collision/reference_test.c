/* Every row of tests/reference/collision/, whose answers come from exact arithmetic. */
#include "case/reference.h"
#include "lab.h"
#include "support/csv.h"
#include <stdlib.h>
#include <string.h>

static int rows_checked;

/* The lab has a copy of the tables, a line for each row, so that it works by itself. */
static void check_row(Csv *csv, Case pair) {
    Line line = line_from_case(&pair);
    check_case(line.text, csv->path, csv->row_count + 1);
    CHECK(rows_checked < REFERENCE_COUNT);
    CHECK_TEXT(REFERENCE_LINES[rows_checked++], line.text);
}

static Answer read_hit(Csv *csv) {
    return (Answer){1, {csv_float(csv, "hit")}};
}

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
        check_row(&csv, (Case){{KIND_RECT, .rect = a}, {KIND_RECT, .rect = b}, read_hit(&csv)});
    }
    CHECK_EQUAL(csv.row_count, 200);
}

static void every_pair_of_circles_matches(void) {
    Csv csv = csv_open("collision/circle-circle.csv");
    while (csv_next(&csv)) {
        Circle a = read_circle(&csv, "ax", "ay", "ar");
        Circle b = read_circle(&csv, "bx", "by", "br");
        check_row(&csv,
                  (Case){{KIND_CIRCLE, .circle = a}, {KIND_CIRCLE, .circle = b}, read_hit(&csv)});
    }
    CHECK_EQUAL(csv.row_count, 200);
}

static void every_circle_and_rectangle_matches(void) {
    Csv csv = csv_open("collision/circle-rect.csv");
    while (csv_next(&csv)) {
        Circle circle = read_circle(&csv, "cx", "cy", "r");
        Rect rect = read_rect(&csv, "x", "y", "w", "h");
        check_row(
            &csv,
            (Case){{KIND_CIRCLE, .circle = circle}, {KIND_RECT, .rect = rect}, read_hit(&csv)});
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

static float read_word(Csv *csv, const char *column, const char *const *words) {
    const char *word = csv_text(csv, column);
    int index = 0;
    while (words[index] && strcmp(words[index], word) != 0) {
        index++;
    }
    CHECK(words[index]);
    return (float)index;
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
    runner.state = (RunnerState)read_word(csv, "state", STATE_WORDS);
    return runner;
}

static Answer read_contact(Csv *csv) {
    const char *const numbers[] = {"gliding_after", "x_after", "next_y_after", "vx_after",
                                   "vy_after"};
    Answer answer = {0};
    answer.values[answer.count++] = read_word(csv, "outcome", OUTCOME_WORDS);
    answer.values[answer.count++] = read_word(csv, "state_after", STATE_WORDS);
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        answer.values[answer.count++] = csv_float(csv, numbers[i]);
    }
    return answer;
}

static void every_runner_and_street_matches(void) {
    Csv csv = csv_open("collision/terrain.csv");
    while (csv_next(&csv)) {
        House houses[MAX_HOUSES];
        Street street = read_street(&csv, houses);
        Runner runner = read_runner(&csv);
        check_row(&csv, (Case){figure_from_runner(&runner), figure_from_street(&street),
                               read_contact(&csv)});
    }
    CHECK_EQUAL(csv.row_count, 155);
}

int main(void) {
    RUN(every_pair_of_rectangles_matches);
    RUN(every_pair_of_circles_matches);
    RUN(every_circle_and_rectangle_matches);
    RUN(every_runner_and_street_matches);
    CHECK_EQUAL(rows_checked, REFERENCE_COUNT);
    return 0;
}
