/* One part of a running action. A description becomes a small tree of these, with sequences and
 * spawns nested in pairs to the left, because that nesting decides how their progress rounds. */
#ifndef ENGINE_ACTION_PART_H
#define ENGINE_ACTION_PART_H

#include "engine/task_list.h"
#include <meowstar/action.h>

typedef struct Part {
    Action action;
    struct Part *first, *second;
    union {
        struct {
            Vec2 base, last_written, displacement, control1, control2;
        } move;
        struct {
            float split;
            struct Part *current;
        } sequence;
        struct {
            const Picture *picture_before;
            int next_frame;
            float next_due;
        } animate;
        Vec2 start_scale;
        float start_value;
        bool was_visible, called;
    } state;
} Part;

void part_start(Part *part, const Node *node);
void part_apply(Part *part, const Task *task, float progress);

/* The work that is done only when a part ends by itself. */
void part_finish(Part *part, Node *node);

#endif
