/* A case as one line of text, which the lab and the collision tests both read and write:
 *
 *     circle 0 0 5 rect 3 4 10 10 = meet
 *     ray 50 180 0.8 0.6 inf box 100 200 10 30 = meet 50 within 0.0001
 *
 * Each figure is its kind and then its values. The expected answer, from "=" on, may be left out.
 * Every float is read back as exactly what was written. */
#ifndef CASE_LINE_H
#define CASE_LINE_H

#include "case.h"

/* No value of a figure is larger, but for the length of an endless ray. */
#define MAX_VALUE 1000000.0f

enum { LINE_SIZE = 2048 };

typedef struct Line {
    char text[LINE_SIZE];
} Line;

/* The line may still be inside the command that a failing test prints. If it is not a case, this
 * returns false, says why in `error` and leaves `pair` alone. */
bool line_read(const char *text, Case *pair, Line *error);

Line line_from_case(const Case *pair);
Line line_from_value(const Field *field, float value);

const char *kind_name(Kind kind);
int figure_value_count(const Figure *figure);
const Field *figure_field(const Figure *figure, int index);

#endif
