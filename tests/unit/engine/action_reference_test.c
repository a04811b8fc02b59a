/* One sprite under each action and timer, against what cocos2d-x did with it, tick for tick. */
#include "engine/memory.h"
#include "support/check.h"
#include "support/csv.h"
#include <meowstar/action.h>
#include <meowstar/timer.h>
#include <meowstar/world.h>

/* The elastic curve calls sinf and powf, which differ between C libraries. */
#define ELASTIC_TOLERANCE 0.001f

static const Picture OWN_PICTURE = {.size = {10, 10}};
static const Picture FILM[5];
static const Picture *const FRAMES[] = {&FILM[0], &FILM[1], &FILM[2], &FILM[3], &FILM[4]};

typedef struct Trace {
    const char *name;
    const Action *action;
    void (*prepare)(Node *node);           /* before the action starts */
    void (*disturb)(Node *node, int tick); /* before each tick */
    float tolerance;
    bool frame_is_opacity;
} Trace;

static void count_call(Node *node) {
    int *calls = node->owner;
    ++*calls;
}

static int frame_on_show(const Node *node) {
    return node->picture == &OWN_PICTURE ? -1 : (int)(node->picture - FILM);
}

static void check_row(Csv *csv, const Trace *trace, const Node *node) {
    CHECK_COLUMN(csv, "x", node->position.x, trace->tolerance);
    CHECK_COLUMN(csv, "y", node->position.y, trace->tolerance);
    CHECK_COLUMN(csv, "rotation", node->rotation, 0);
    CHECK_COLUMN(csv, "scale", node->scale.x, 0);
    CHECK_COLUMN(csv, "scale", node->scale.y, 0);
    CHECK_COLUMN(csv, "visible", node->visible, 0);
    CHECK_COLUMN(csv, "frame", trace->frame_is_opacity ? node->color.opacity : frame_on_show(node),
                 0);
    CHECK_COLUMN(csv, "calls", *(const int *)node->owner, 0);
}

static void check_trace(const Trace *trace) {
    int calls = 0;
    World *world = world_create((WorldSize){.nodes = 1, .actions = 2, .timers = 1}, &calls);
    Node *node = sprite_add(world_root(world), 0, &OWN_PICTURE, vec2(100, 200));
    if (trace->prepare) {
        trace->prepare(node);
    }
    if (trace->action) {
        node_run(node, trace->action);
    }

    char file[128];
    snprintf(file, sizeof file, "engine/actions/%s.csv", trace->name);
    Csv csv = csv_open(file);
    for (int tick = 0; csv_next(&csv); tick++) {
        if (trace->disturb) {
            trace->disturb(node, tick);
        }
        if (tick > 0) {
            world_tick(world, NULL);
        }
        CHECK_COLUMN(&csv, "tick", tick, 0);
        check_row(&csv, trace, node);
    }
    world_destroy(world);
}

#define CHECK_TRACE(file, ...) check_trace(&(Trace){.name = file, __VA_ARGS__})

static void push_about(Node *node, int tick) {
    if (tick == 10) {
        node->position = vec2(40, 60);
    } else if (tick >= 20 && tick <= 29) {
        node->position = vec2_add(node->position, vec2(1.5f, -2.25f));
    } else if (tick == 40) {
        node->position = vec2(200.125f, 300.5f);
    }
}

static void start_a_move(Node *node) {
    node_run(node, MOVE_TO(1, 250, 50));
}

static void start_above_the_screen(Node *node) {
    node->position = vec2(80, 530);
}

static void moves_match(void) {
    CHECK_TRACE("move-to", .action = MOVE_TO(1, 250, 50));
    CHECK_TRACE("move-by", .action = MOVE_BY(0.5f, 30, 150));
    CHECK_TRACE("move-by-pushed", .action = MOVE_BY(1, 60, 150), .disturb = push_about);
    CHECK_TRACE("move-stacked", .prepare = start_a_move, .action = MOVE_BY(0.5f, 0, 90));
    CHECK_TRACE("bezier-to", .prepare = start_above_the_screen,
                .action = BEZIER_TO(6, -320, 330, 480, 280, 80, -70));
    CHECK_TRACE("ease-elastic-out", .action = EASE_ELASTIC_OUT(MOVE_TO(1, 300, 100)),
                .tolerance = ELASTIC_TOLERANCE);
}

static void tilt(Node *node) {
    node->rotation = 20;
}

static void shrink_to_nothing(Node *node) {
    node->scale = vec2(0, 0);
}

static void turning_scaling_and_fading_match(void) {
    CHECK_TRACE("rotate-by", .prepare = tilt, .action = ROTATE_BY(1, 360));
    CHECK_TRACE("scale-to", .prepare = shrink_to_nothing, .action = SCALE_TO(0.5f, 0.5f));
    CHECK_TRACE("fade-to", .action = FADE_TO(1, 40), .frame_is_opacity = true);
}

static void hide(Node *node) {
    node->visible = false;
}

static void stop_on_tick_10(Node *node, int tick) {
    if (tick == 10) {
        node_stop_actions(node);
    }
}

static void blinks_match(void) {
    CHECK_TRACE("blink", .action = BLINK(5, 10));
    CHECK_TRACE("blink-from-hidden", .prepare = hide, .action = BLINK(1, 4));
    CHECK_TRACE("blink-stopped", .action = BLINK(5, 10), .disturb = stop_on_tick_10);
}

static void animations_match(void) {
    const Action *film = ANIMATE(FRAMES, COUNT_OF(FRAMES), 0.1f);
    CHECK_TRACE("animate-restore", .action = film);
    CHECK_TRACE("animate-then-call", .action = SEQUENCE(film, CALL(count_call)));
}

static void sequences_and_spawns_match(void) {
    const Action *call = CALL(count_call);
    CHECK_TRACE("sequence", .action = SEQUENCE(MOVE_BY(0.5f, 100, 0), call, DELAY(0.25f), call,
                                               MOVE_TO(0.7f, 50, 400), call));
    CHECK_TRACE("sequence-call-first", .action = SEQUENCE(call, DELAY(0.5f), call));
    CHECK_TRACE("spawn",
                .action = SPAWN(MOVE_BY(1, 100, 50), ROTATE_BY(0.5f, 90), SCALE_TO(0.75f, 2)));
}

static void endless_repeats_match(void) {
    CHECK_TRACE("repeat-forever-sequence", .prepare = tilt,
                .action = REPEAT_FOREVER(SEQUENCE(ROTATE_BY(0.5f, -40), ROTATE_BY(0.5f, 40))));
    CHECK_TRACE("repeat-forever-rotate", .action = REPEAT_FOREVER(ROTATE_BY(1, 360)));
    CHECK_TRACE("repeat-forever-animate", .action = REPEAT_FOREVER(ANIMATE(FRAMES, 4, 0.1f)));
    CHECK_TRACE("repeat-forever-animate2", .action = REPEAT_FOREVER(ANIMATE(FRAMES, 2, 0.1f)));
}

static void instant_actions_match(void) {
    CHECK_TRACE("zero-duration", .action = MOVE_TO(0, 250, 50));
    CHECK_TRACE("zero-duration-sequence",
                .action = SEQUENCE(MOVE_TO(0, 250, 50), CALL(count_call)));
    CHECK_TRACE("call-func-alone", .action = CALL(count_call));
}

static void count_and_move(Node *node) {
    count_call(node);
    node_run(node, MOVE_BY(0.5f, 60, 0));
}

static void move_in_half_a_second(Node *node) {
    timer_once(node, count_and_move, 0.5f);
}

static void actions_started_by_callbacks_match(void) {
    CHECK_TRACE("started-from-callback", .action = SEQUENCE(DELAY(0.5f), CALL(count_and_move)));
    CHECK_TRACE("started-from-timer", .prepare = move_in_half_a_second);
}

static void count_every_0_8_s(Node *node) {
    timer_repeat(node, count_call, 0.8f);
}

static void count_every_1_2_s(Node *node) {
    timer_repeat(node, count_call, 1.2f);
}

static void count_once_in_5_s(Node *node) {
    timer_once(node, count_call, 5);
}

static void ask_for_the_repeat_again(Node *node, int tick) {
    if (tick == 50 || tick == 200) {
        timer_repeat(node, count_call, tick == 50 ? 1.2f : 0.5f);
    }
}

static void ask_for_the_one_shot_again(Node *node, int tick) {
    if (tick == 100 || tick == 330) {
        count_once_in_5_s(node);
    }
}

static void timers_match(void) {
    CHECK_TRACE("schedule-0-8", .prepare = count_every_0_8_s);
    CHECK_TRACE("schedule-1-2", .prepare = count_every_1_2_s);
    CHECK_TRACE("schedule-again", .prepare = count_every_1_2_s,
                .disturb = ask_for_the_repeat_again);
    CHECK_TRACE("schedule-once-5", .prepare = count_once_in_5_s);
    CHECK_TRACE("schedule-once-again", .prepare = count_once_in_5_s,
                .disturb = ask_for_the_one_shot_again);
}

int main(void) {
    RUN(moves_match);
    RUN(turning_scaling_and_fading_match);
    RUN(blinks_match);
    RUN(animations_match);
    RUN(sequences_and_spawns_match);
    RUN(endless_repeats_match);
    RUN(instant_actions_match);
    RUN(actions_started_by_callbacks_match);
    RUN(timers_match);
    return 0;
}
