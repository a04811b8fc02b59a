#include "support/check.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void (*check_epilogue)(void);

void check_failed(const char *what, const char *file, int line) {
    fprintf(stderr, "%s:%d: failed: %s\n", file, line, what);
    if (check_epilogue) {
        check_epilogue();
    }
    fflush(NULL);
    /* Not exit: a leak report for the abandoned test would bury the message. */
    _Exit(EXIT_FAILURE);
}

void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line) {
    if (!(fabs(actual - expected) <= tolerance)) {
        fprintf(stderr, "expected %.9g, got %.9g\n", expected, actual);
        check_failed(what, file, line);
    }
}

void check_text(const char *actual, const char *expected, bool whole, const char *file, int line) {
    if (whole ? strcmp(actual, expected) != 0 : !strstr(actual, expected)) {
        fprintf(stderr, "expected \"%s\", got \"%s\"\n", expected, actual);
        check_failed("the text differs", file, line);
    }
}
