#include "case.h"

#include <stddef.h>

enum {
    POINT = 1 << KIND_POINT,
    CIRCLE = 1 << KIND_CIRCLE,
    RECT = 1 << KIND_RECT,
    BOX = 1 << KIND_BOX,
    RAY = 1 << KIND_RAY,
    SWEEP = 1 << KIND_SWEEP,
    RUNNER = 1 << KIND_RUNNER,
    STREET = 1 << KIND_STREET,
    SOLID = POINT | CIRCLE | RECT | BOX | 1 << KIND_SHAPE,
    ANY = SOLID | RAY | SWEEP
};

const char *const STATE_WORDS[] = {"running", "falling", "dying", NULL};
const char *const GLIDING_WORDS[] = {"no", "yes", NULL};
static const char *const OVERLAP_WORDS[] = {"miss", "meet", NULL};
const char *const OUTCOME_WORDS[] = {"air",     "landed",  "air+bumped", "landed+bumped",
                                     "crashed", "skipped", NULL};

static const Field OVERLAP[] = {{"answer", .words = OVERLAP_WORDS}, {NULL}};
static const Field DISTANCE[] = {
    {"answer", .words = OVERLAP_WORDS}, {"distance", RANGE_RESULT}, {NULL}};
static const Field CAST[] = {{"answer", .words = OVERLAP_WORDS}, {"hit at", RANGE_RESULT}, {NULL}};
static const Field CONTACT[] = {{"outcome", .words = OUTCOME_WORDS},
                                {"state", .words = STATE_WORDS},
                                {"gliding", .words = GLIDING_WORDS},
                                {"x", RANGE_RESULT},
                                {"next y", RANGE_RESULT},
                                {"vx", RANGE_RESULT},
                                {"vy", RANGE_RESULT},
                                {NULL}};

static Answer overlap(bool met) {
    return (Answer){1, {met}};
}

static Answer ask_rect_point(const Figure *a, const Figure *b) {
    return overlap(rect_holds_point(a->rect, b->point));
}

static Answer ask_rects(const Figure *a, const Figure *b) {
    return overlap(rects_meet(a->rect, b->rect));
}

static Answer ask_boxes(const Figure *a, const Figure *b) {
    return overlap(boxes_overlap(a->box, b->box));
}

static Answer ask_circles(const Figure *a, const Figure *b) {
    return overlap(circles_meet(a->circle, b->circle));
}

static Answer ask_circle_rect(const Figure *a, const Figure *b) {
    return overlap(circle_meets_rect(a->circle, b->rect));
}

static Answer ask_point_solid(const Figure *a, const Figure *b) {
    Shape shape = figure_shape(b);
    float distance = shape_distance(&shape, a->point);
    return (Answer){2, {distance <= 0 ? OVERLAP_MEET : OVERLAP_MISS, distance}};
}

static Answer ask_circle_solid(const Figure *a, const Figure *b) {
    Shape shape = figure_shape(b);
    return overlap(circle_meets_shape(a->circle, &shape));
}

static Answer ask_ray_solid(const Figure *a, const Figure *b) {
    Shape shape = figure_shape(b);
    float distance = 0;
    bool hit = ray_hits_shape(a->ray, &shape, &distance);
    return hit ? (Answer){2, {OVERLAP_MEET, distance}} : overlap(false);
}

static Answer ask_sweep_solid(const Figure *a, const Figure *b) {
    Shape shape = figure_shape(b);
    return overlap(swept_circle_meets_shape(a->sweep.from, a->sweep.to, &shape));
}

static Answer ask_sweeps(const Figure *a, const Figure *b) {
    return overlap(swept_circles_meet(a->sweep.from, a->sweep.to, b->sweep.from, b->sweep.to));
}

static Answer ask_gap(const Figure *a, const Figure *b) {
    Shape first = figure_shape(a);
    Shape second = figure_shape(b);
    return overlap(gap_between(&first, &second).distance <= 0);
}

static Outcome outcome_of(TerrainContact contact, const Runner *after) {
    if (contact.crashed) {
        return OUTCOME_CRASHED;
    }
    if (contact.bumped) {
        return contact.landed ? OUTCOME_LANDED_BUMPED : OUTCOME_AIR_BUMPED;
    }
    if (contact.landed) {
        return OUTCOME_LANDED;
    }
    return after->state == RUNNER_DYING ? OUTCOME_SKIPPED : OUTCOME_AIR;
}

static Answer ask_terrain(const Figure *a, const Figure *b) {
    Runner runner = figure_runner(a);
    Street street = figure_street(b);
    Outcome outcome = outcome_of(terrain_check(&street, &runner), &runner);
    return (Answer){MAX_ANSWER_VALUES,
                    {(float)outcome, (float)runner.state, runner.gliding, runner.x, runner.next_y,
                     runner.vx, runner.vy}};
}

/* The first row that takes a pair answers for it. */
static const Query QUERIES[] = {
    /* first, second, function, ask, fields */
    {RECT, POINT, "rect_holds_point", ask_rect_point, OVERLAP},
    {RECT, RECT, "rects_meet", ask_rects, OVERLAP},
    {BOX, BOX, "boxes_overlap", ask_boxes, OVERLAP},
    {CIRCLE, CIRCLE, "circles_meet", ask_circles, OVERLAP},
    {CIRCLE, RECT, "circle_meets_rect", ask_circle_rect, OVERLAP},
    {POINT, SOLID, "shape_distance", ask_point_solid, DISTANCE},
    {CIRCLE, SOLID, "circle_meets_shape", ask_circle_solid, OVERLAP},
    {RAY, SOLID, "ray_hits_shape", ask_ray_solid, CAST},
    {SWEEP, SOLID, "swept_circle_meets_shape", ask_sweep_solid, OVERLAP},
    {SWEEP, SWEEP, "swept_circles_meet", ask_sweeps, OVERLAP},
    {RUNNER, STREET, "terrain_check", ask_terrain, CONTACT},
    {ANY, ANY, NULL, ask_gap, OVERLAP},
};

static bool takes(const Query *query, const Figure *first, const Figure *second) {
    return (query->first & 1u << first->kind) && (query->second & 1u << second->kind);
}

const Query *case_query(const Case *pair) {
    for (const Query *query = QUERIES; query < QUERIES + COUNT_OF(QUERIES); query++) {
        if (takes(query, &pair->a, &pair->b) || takes(query, &pair->b, &pair->a)) {
            return query;
        }
    }
    return NULL;
}

Answer case_answer(const Case *pair) {
    const Query *query = case_query(pair);
    return takes(query, &pair->a, &pair->b) ? query->ask(&pair->a, &pair->b)
                                            : query->ask(&pair->b, &pair->a);
}

bool case_value_agrees(const Case *pair, const Answer *answer, int index) {
    if (index >= pair->expected.count) {
        return true;
    }
    float tolerance = case_query(pair)->fields[index].words ? 0 : pair->tolerance;
    return index < answer->count &&
           fabsf(answer->values[index] - pair->expected.values[index]) <= tolerance;
}

bool case_passes(const Case *pair) {
    Answer answer = case_answer(pair);
    for (int i = 0; i < pair->expected.count; i++) {
        if (!case_value_agrees(pair, &answer, i)) {
            return false;
        }
    }
    return true;
}

/* Where two moving circles are when they are nearest. */
static void move_to_nearest_moment(Sweep *a, Sweep *b) {
    Vec2 from = vec2_subtract(a->from.centre, b->from.centre);
    Vec2 step = vec2_subtract(vec2_subtract(a->to, b->to), from);
    float square = step.x * step.x + step.y * step.y;
    float when = square > 0 ? float_clamp(-(from.x * step.x + from.y * step.y) / square, 0, 1) : 0;
    a->from.centre = a->to = vec2_lerp(a->from.centre, a->to, when);
    b->from.centre = b->to = vec2_lerp(b->from.centre, b->to, when);
}

Gap case_gap(const Case *pair) {
    Case nearest = *pair;
    if (pair->a.kind == KIND_SWEEP && pair->b.kind == KIND_SWEEP) {
        move_to_nearest_moment(&nearest.a.sweep, &nearest.b.sweep);
    }
    Shape a = figure_shape(&nearest.a);
    Shape b = figure_shape(&nearest.b);
    return gap_between(&a, &b);
}
