/* compare_trace REFERENCE.csv < TRACE
 *
 * A game matches when every count and flag is equal and every position is within 0.01. The
 * reference keeps only some rows, and the trace must end where it does. */
#include "support/check.h"
#include "support/csv.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define TOLERANCE 0.01

static bool rows_match(const char *expected, const char *actual) {
    while (*expected && *actual) {
        char *expected_end = NULL;
        char *actual_end = NULL;
        if (strchr(",: ", *expected) || strchr(",: ", *actual)) {
            if (*expected++ != *actual++) {
                return false;
            }
        } else if (fabs(strtod(expected, &expected_end) - strtod(actual, &actual_end)) <=
                       TOLERANCE &&
                   actual_end != actual) {
            expected = expected_end;
            actual = actual_end;
        } else {
            return false;
        }
    }
    return *expected == *actual;
}

static bool read_row(char row[CSV_MAX_LINE]) {
    bool found = fgets(row, CSV_MAX_LINE, stdin) != NULL;
    row[found ? strcspn(row, "\n") : 0] = '\0';
    return found;
}

int main(int argc, char *argv[]) {
    CHECK(argc == 2);
    Csv reference = csv_open(argv[1]);
    char row[CSV_MAX_LINE];
    CHECK(read_row(row));
    CHECK_TEXT(row, reference.header);

    int rows_read = 0;
    while (csv_next(&reference)) {
        for (int tick = csv_int(&reference, "tick"); rows_read <= tick; rows_read++) {
            CHECK(read_row(row));
        }
        if (!rows_match(reference.row, row)) {
            CHECK_TEXT(row, reference.row);
        }
    }
    CHECK(!read_row(row));
}
