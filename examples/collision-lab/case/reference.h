/* The cases whose answers were worked out in exact arithmetic, as lines. They are a copy of the
 * engine's tests/reference/collision/, which its test collision.reference keeps true. */
#ifndef CASE_REFERENCE_H
#define CASE_REFERENCE_H

extern const char *const REFERENCE_LINES[];
extern const int REFERENCE_COUNT;

#endif
