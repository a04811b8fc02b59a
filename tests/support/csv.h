/* Reads a table of expected values from tests/reference/, a row at a time:
 *
 *     Csv csv = csv_open("engine/NAME.csv");
 *     while (csv_next(&csv)) {
 *         CHECK_COLUMN(&csv, "x", node->position.x, 0.001);
 *     }
 *
 * The first line names the columns. A missing file or column fails the test, and a failure names
 * the table's own file and line. */
#ifndef TESTS_SUPPORT_CSV_H
#define TESTS_SUPPORT_CSV_H

#include <stdbool.h>
#include <stdio.h>

enum { CSV_MAX_LINE = 1024 };

typedef struct Csv {
    FILE *file;
    char path[CSV_MAX_LINE], header[CSV_MAX_LINE], row[CSV_MAX_LINE], field[CSV_MAX_LINE];
    int row_count; /* read so far */
} Csv;

Csv csv_open(const char *name);

/* False at the end, where it closes the file. A table with no rows fails the test. */
bool csv_next(Csv *csv);

/* The text lasts until the next field is read. */
const char *csv_text(Csv *csv, const char *column);
float csv_float(Csv *csv, const char *column);
int csv_int(Csv *csv, const char *column);

#define CHECK_COLUMN(csv, column, actual, tolerance)                                               \
    csv_check(csv, column, (double)(actual), (double)(tolerance))
void csv_check(Csv *csv, const char *column, double actual, double tolerance);

#endif
