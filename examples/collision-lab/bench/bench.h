/* What the lab is working on: a case for each topic, and the ways to change it. Nothing here knows
 * of the screen. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "case/line.h"
#include "drop.h"
#include "handles.h"

typedef enum Topic {
    TOPIC_SHAPES,
    TOPIC_RAY,
    TOPIC_SWEEP,
    TOPIC_ROOFS,
    TOPIC_REFERENCE,
    TOPIC_COUNT
} Topic;

typedef struct Bench {
    Topic topic;
    Case pair;                /* the one on show */
    Case kept[TOPIC_COUNT];   /* as each topic was left */
    Case starts[TOPIC_COUNT]; /* what a reset brings back */
    int reference;            /* an index into REFERENCE_LINES */
    Drop drop;
} Bench;

/* `opened` may be NULL. Otherwise it is the start of the topic that suits it, which is shown. */
void bench_init(Bench *bench, const Case *opened);

void bench_show_topic(Bench *bench, Topic topic);
void bench_reset(Bench *bench);
void bench_step_reference(Bench *bench, int step);

/* Goes to the first reference case about another pair of kinds. */
void bench_next_table(Bench *bench);

/* These change the case, so it no longer has an expected answer. `size` is for the new figure. */
void bench_step_kind(Bench *bench, int figure, int step, float size);
void bench_drag(Bench *bench, Handle handle, Vec2 to, float step);
void bench_toggle_drop(Bench *bench);

/* The case with its expected answer, or with the engine's if it has none. */
Line bench_line(const Bench *bench);

#endif
