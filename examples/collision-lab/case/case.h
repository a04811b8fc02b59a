/* A case is two figures, and perhaps the answer that the engine should give for them. */
#ifndef CASE_CASE_H
#define CASE_CASE_H

#include "figure.h"

/* What a value may be. */
typedef enum Range { RANGE_ANY, RANGE_SIZE, RANGE_LENGTH, RANGE_RESULT } Range;

/* One value of a figure or an answer. If it has `words`, the value is an index into them. */
typedef struct Field {
    const char *name;
    Range range;
    const char *const *words; /* ends with NULL */
} Field;

typedef enum Overlap { OVERLAP_MISS, OVERLAP_MEET } Overlap;

typedef enum Outcome {
    OUTCOME_AIR,
    OUTCOME_LANDED,
    OUTCOME_AIR_BUMPED,
    OUTCOME_LANDED_BUMPED,
    OUTCOME_CRASHED,
    OUTCOME_SKIPPED
} Outcome;

enum { MAX_ANSWER_VALUES = 7 };

/* The first value is an Overlap or an Outcome. An expected answer may leave off the later ones. */
typedef struct Answer {
    int count;
    float values[MAX_ANSWER_VALUES];
} Answer;

typedef struct Case {
    Figure a, b;
    Answer expected; /* with a count of 0 if nothing is */
    float tolerance; /* for the expected numbers */
} Case;

/* What is asked about a pair of kinds. */
typedef struct Query {
    unsigned first, second; /* sets of kinds, a bit for each */
    const char *function;   /* NULL if the engine has none, so that gap_between answers */
    Answer (*ask)(const Figure *first, const Figure *second);
    const Field *fields; /* of the answer, ending with one that has no name */
} Query;

extern const char *const OUTCOME_WORDS[];
extern const char *const STATE_WORDS[];
extern const char *const GLIDING_WORDS[];

/* NULL if the two kinds cannot be tested together. Their order does not matter. */
const Query *case_query(const Case *pair);

Answer case_answer(const Case *pair);

/* True if nothing is expected of that value of the answer, or it is what is expected. */
bool case_value_agrees(const Case *pair, const Answer *answer, int index);
bool case_passes(const Case *pair);

/* For any pair but a runner and a street. Two sweeps are taken at their nearest moment. */
Gap case_gap(const Case *pair);

#endif
