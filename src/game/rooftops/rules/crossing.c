#include "game/rooftops/rules/crossing.h"

#include "engine/maths.h"
#include <assert.h>

#define LONG_ROOF 2048.0f
#define MARK_TICKS 4.5f

/* The real cat reaches a crossing at some other fraction of a tick, which can cost it a tick at
 * each end of the window. */
enum { LEAST_WINDOW_TICKS = FAIR_WINDOW_TICKS + 3 };
enum { MAX_EASINGS = 4, LONGEST_TAP_TICKS = 6 };

/* The block and the roof after it, with x = 0 at the block's edge. */
typedef struct Mockup {
    Block blocks[2];
    Attempt attempt;
} Mockup;

static Vec2 top_left(Rect area) {
    return vec2(area.x, area.y + area.height);
}

static void mock_up(Mockup *mockup, const Block *block, Jump jump) {
    const Crossing *crossing = &block->crossing;
    Vec2 next = vec2(crossing->gap, block->house.roof + crossing->rise);
    mockup->blocks[0] = *block;
    mockup->blocks[0].house = (House){-LONG_ROOF, LONG_ROOF, block->house.roof};
    mockup->blocks[1] = (Block){.house = {next.x, LONG_ROOF, next.y},
                                .number = block->number + 1,
                                .is_girder = crossing->kind == CROSSING_GIRDER,
                                .speed = block->speed};
    /* A girder is at its lowest for a cat that landed on its very start. */
    float run_up =
        block->is_girder ? block->house.width + CAT_WIDTH / 2 : RUN_UP_TICKS * block->speed;
    mockup->attempt =
        (Attempt){.cat = roof_cat_make(vec2(-run_up, block->house.roof), block->speed),
                  .street = {mockup->blocks, 2},
                  .jump = jump,
                  .goal = crossing->kind == CROSSING_FORK ? top_left(block->things[0].area) : next};
}

/* The umbrella's press has a window too, and a person's tap is longer than one tick. */
static bool allows_for_fingers(Attempt attempt, int wait) {
    Flight flight;
    if (attempt.jump.hold_ticks < LONGEST_TAP_TICKS) {
        attempt.jump.hold_ticks = LONGEST_TAP_TICKS;
        return jump_fly(attempt, wait, &flight);
    }
    int reach = attempt.jump.umbrella_tick > 0 ? LEAST_WINDOW_TICKS / 2 : -1;
    for (int error = -reach; error <= reach; error++) {
        attempt.jump.umbrella_tick = UMBRELLA_TICK + error;
        if (!jump_fly(attempt, wait, &flight)) {
            return false;
        }
    }
    return true;
}

/* Proves the jump from the first plank to the second, and finds where a leap off that one ends. */
static int prove_high_way(Block *block, Attempt attempt, Vec2 landing) {
    Rect plank = block->things[1].area;
    attempt.cat = roof_cat_make(landing, block->speed);
    attempt.goal = top_left(plank);
    float fall_ticks = jump_air_ticks(block->house.roof - attempt.goal.y, 0) + CAT_GRACE_TICKS;
    block->crossing.furthest_landing = plank.x + plank.width + fall_ticks * block->speed;
    return jump_window_ticks(jump_find_window(attempt));
}

/* A cat that lands late on a girder leaves it higher up, and so flies further. */
static float furthest_from_girder(const Block *block, Attempt attempt) {
    attempt.cat = roof_cat_make(vec2(-CAT_WIDTH, block->house.roof), block->speed);
    return jump_find_window(attempt).furthest_landing - block->crossing.gap;
}

/* Lays the crossing out and measures it. Returns its window in ticks. */
static int try_layout(Block *block, Layout layout, Flight *flight) {
    Mockup mockup;
    Jump jump = layout_apply(block, layout);
    mock_up(&mockup, block, jump);
    JumpWindow window = jump_find_window(mockup.attempt);
    int ticks = jump_window_ticks(window), middle = jump_window_middle(window);
    if (!jump_fly(mockup.attempt, middle, flight) || !allows_for_fingers(mockup.attempt, middle)) {
        return 0;
    }
    Crossing *crossing = &block->crossing;
    Vec2 landing = flight->points[flight->ticks - 1];
    crossing->earliest = window.first_x;
    crossing->latest = window.last_x;
    crossing->best_landing = landing.x - crossing->gap;
    crossing->furthest_landing = block->is_girder ? furthest_from_girder(block, mockup.attempt)
                                                  : window.furthest_landing - crossing->gap;
    if (layout.kind == CROSSING_FORK) {
        return int_clamp(prove_high_way(block, mockup.attempt, landing), 0, ticks);
    }
    return ticks;
}

/* Some kinds never get as easy as an early street would like. It is enough that they are fair. */
static bool ease_until_fair(Block *block, Layout layout, Flight *flight) {
    int ticks = try_layout(block, layout, flight);
    for (int i = 0; i < MAX_EASINGS && (float)ticks < layout.window - 1; i++) {
        int before = ticks;
        layout.ease += floorf(float_clamp(layout.window - (float)ticks, 1, 8));
        ticks = try_layout(block, layout, flight);
        if (ticks == before && ticks >= LEAST_WINDOW_TICKS) {
            break;
        }
    }
    return ticks >= LEAST_WINDOW_TICKS;
}

void crossing_build(Block *block, Layout layout, Flight *flight) {
    if (!ease_until_fair(block, layout, flight)) {
        layout = (Layout){.kind = CROSSING_GAP, .window = 3 * FAIR_WINDOW_TICKS, .max_gap = 64};
        bool is_fair = ease_until_fair(block, layout, flight);
        assert(is_fair && "a short, level gap can always be jumped");
        (void)is_fair;
    }
}

bool crossing_has_mark(const Crossing *crossing) {
    return crossing->kind == CROSSING_GAP || crossing->kind == CROSSING_WALL;
}

float crossing_mark_reach(float speed) {
    return MARK_TICKS * speed;
}
