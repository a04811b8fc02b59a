/* Reading what the game prints on standard error. Make no CHECK between the two calls. */
#ifndef TESTS_UNIT_DESKTOP_ERRORS_H
#define TESTS_UNIT_DESKTOP_ERRORS_H

#include "desk.h"

static inline int errors_divert(void) {
    int original = dup(STDERR_FILENO);
    FILE *file = fopen("errors.txt", "w");
    CHECK(original >= 0 && file && dup2(fileno(file), STDERR_FILENO) >= 0);
    fclose(file);
    return original;
}

static inline Text errors_collect(int original) {
    fflush(stderr);
    dup2(original, STDERR_FILENO);
    close(original);
    return contents("errors.txt");
}

#endif
