#include "game/rooftops/rules/layout.h"

#include "engine/maths.h"
#include "game/rooftops/rules/touch.h"

/* Points. */
#define NARROWEST_GAP 52.0f
#define LOWEST_WALL 22.0f
#define HIGHEST_WALL 68.0f
#define LEDGE_RISE 6.0f
#define DOG_SIZE ((Vec2){30, 26})
#define CRATE_SIDE 26.0f
#define SIGNAL_WIDTH 12.0f
#define BRIDGE_SIZE ((Vec2){176, 64})
#define BRIDGE_CLEARANCE 106.0f
#define AWNING_DROP 28.0f
#define AWNING_DEPTH 8.0f
#define MAX_AWNING_WIDTH 128.0f
#define UPDRAUGHT_HEIGHT 140.0f /* above the roof */
#define HIGHEST_UPDRAUGHT 340.0f
#define LINE_START_HEIGHT 116.0f
#define LINE_END_HEIGHT 66.0f
#define LINE_OVERLAP 24.0f /* it ends over the next roof */
#define PLANK_DEPTH 6.0f
#define PLANK_STEP 52.0f

#define DOG_SPEED_SHARE 0.16f

/* A gap that would take this many ticks to run is beyond any jump, and a wider one beyond any
 * glide. */
#define UNJUMPABLE_TICKS 58.0f
#define UNGLIDABLE_TICKS 122.0f

/* Ticks after take-off at which the hook falls below the start of a line. */
#define LAST_HOOKING_TICK 30.0f

/* How far from the edge something may start, if a jump that is `air_ticks` long is to reach it
 * with the layout's window. */
static float reach(const Block *block, Layout layout, float air_ticks) {
    float ticks = air_ticks + CAT_GRACE_TICKS - 2 - layout.window - layout.ease;
    return floorf(ticks * block->speed + CAT_WIDTH);
}

static void stand_thing(Block *block, ThingKind kind, Vec2 size, float drift) {
    Rect area = {-size.x / 2, block->house.roof, size.x, size.y};
    block_add_thing(block, (Thing){.kind = kind, .area = area, .drift = drift});
}

static void lay_gap(Block *block, Layout layout) {
    Crossing *crossing = &block->crossing;
    crossing->rise = layout.rise > 0 ? float_max(layout.rise - 2 * layout.ease, 0) : layout.rise;
    float gap = reach(block, layout, jump_air_ticks(crossing->rise, 0));
    crossing->gap = float_clamp(gap, NARROWEST_GAP, layout.max_gap);
}

static void lay_wall(Block *block, Layout layout) {
    float rise = float_lerp(2 * LOWEST_WALL, HIGHEST_WALL, layout.variety) - 3 * layout.ease;
    block->crossing.rise = floorf(float_max(rise, LOWEST_WALL));
}

static void lay_ledge(Block *block, Layout layout) {
    (void)layout;
    block->crossing.rise = LEDGE_RISE;
}

static void lay_glide(Block *block, Layout layout) {
    float ticks = UNJUMPABLE_TICKS + float_max(12 * layout.variety - layout.ease, 0);
    block->crossing.gap = floorf(ticks * block->speed);
    block->crossing.rise = float_clamp(layout.rise - 2 * layout.ease, 0, 40);
}

static void lay_dog(Block *block, Layout layout) {
    (void)layout;
    stand_thing(block, THING_DOG, DOG_SIZE, DOG_SPEED_SHARE);
}

static void lay_crates(Block *block, Layout layout) {
    bool is_stacked = layout.variety > 0.6f && layout.ease == 0;
    stand_thing(block, THING_CRATE, vec2(CRATE_SIDE, is_stacked ? 2 * CRATE_SIDE : CRATE_SIDE), 0);
}

static void lay_fork(Block *block, Layout layout) {
    float speed = block->speed, top = block->house.roof + PLANK_STEP;
    Rect low = {floorf(14 * speed), top - PLANK_DEPTH, floorf(46 * speed), PLANK_DEPTH};
    Rect high = {low.x + low.width + floorf(float_max(18 - layout.ease, 4) * speed),
                 low.y + PLANK_STEP, floorf(46 * speed), PLANK_DEPTH};
    block_add_thing(block, (Thing){.kind = THING_PLANK, .area = low});
    block_add_thing(block, (Thing){.kind = THING_PLANK, .area = high});
}

static void lay_awnings(Block *block, Layout layout) {
    float width = float_min((layout.window + layout.ease + 4) * block->speed - CAT_WIDTH,
                            MAX_AWNING_WIDTH + 4 * layout.ease);
    Rect area = {reach(block, layout, jump_air_ticks(-AWNING_DROP, 0)),
                 block->house.roof - AWNING_DROP - AWNING_DEPTH, floorf(width), AWNING_DEPTH};
    block_add_thing(block, (Thing){.kind = THING_AWNING, .area = area});
    if (layout.variety > 0.55f) {
        area.x += floorf((jump_air_ticks(0, AWNING_BOUNCE_SPEED) - 2) * block->speed);
        area.width += 2 * floorf(block->speed);
        block_add_thing(block, (Thing){.kind = THING_AWNING, .area = area});
    }
    float rise = float_clamp(layout.rise - 3 * layout.ease, -AWNING_DROP / 2, 24);
    float bounce_ticks = jump_air_ticks(rise + AWNING_DROP, AWNING_BOUNCE_SPEED) - 3;
    block->crossing.rise = rise;
    block->crossing.gap = floorf(area.x + bounce_ticks * block->speed);
}

static void lay_updraught(Block *block, Layout layout) {
    float speed = block->speed;
    float top = float_min(block->house.roof + UPDRAUGHT_HEIGHT, HIGHEST_UPDRAUGHT);
    Rect area = {floorf((44 + 8 * layout.variety) * speed), 0, floorf(30 * speed), top};
    block_add_thing(block, (Thing){.kind = THING_UPDRAUGHT, .area = area});
    block->crossing.gap = floorf((UNGLIDABLE_TICKS + 8 * layout.variety - layout.ease) * speed);
    block->crossing.rise = float_clamp(layout.rise - 2 * layout.ease, 0, 40);
}

static void lay_signal(Block *block, Layout layout) {
    float height = float_max(float_lerp(44, 62, layout.variety) - 3 * layout.ease, 34);
    stand_thing(block, THING_SIGNAL, vec2(SIGNAL_WIDTH, floorf(height)), TRAIN_SPEED_SHARE);
}

static void lay_bridge(Block *block, Layout layout) {
    (void)layout;
    block->crossing.gap = NARROWEST_GAP;
    Rect area = {(NARROWEST_GAP - BRIDGE_SIZE.x) / 2, block->house.roof + BRIDGE_CLEARANCE,
                 BRIDGE_SIZE.x, BRIDGE_SIZE.y};
    block_add_thing(block, (Thing){.kind = THING_BRIDGE, .area = area, .drift = TRAIN_SPEED_SHARE});
}

static void lay_line(Block *block, Layout layout) {
    float rise = float_min(layout.rise, 0);
    float start = float_max(reach(block, layout, LAST_HOOKING_TICK) - CAT_WIDTH / 2, 8);
    float length = floorf(float_lerp(76, 104, layout.variety) * block->speed);
    Rect area = {start, block->house.roof + rise + LINE_END_HEIGHT, length,
                 LINE_START_HEIGHT - LINE_END_HEIGHT - rise};
    block_add_thing(block, (Thing){.kind = THING_LINE, .area = area});
    block->crossing.gap = start + length - LINE_OVERLAP;
    block->crossing.rise = rise;
}

static void (*const LAYOUTS[CROSSING_KIND_COUNT])(Block *block, Layout layout) = {
    [CROSSING_GAP] = lay_gap,       [CROSSING_WALL] = lay_wall,
    [CROSSING_LEDGE] = lay_ledge,   [CROSSING_GLIDE] = lay_glide,
    [CROSSING_DOG] = lay_dog,       [CROSSING_CRATE] = lay_crates,
    [CROSSING_FORK] = lay_fork,     [CROSSING_AWNING] = lay_awnings,
    [CROSSING_GIRDER] = lay_gap,    [CROSSING_UPDRAUGHT] = lay_updraught,
    [CROSSING_SIGNAL] = lay_signal, [CROSSING_BRIDGE] = lay_bridge,
    [CROSSING_LINE] = lay_line,
};

Jump layout_apply(Block *block, Layout layout) {
    block->crossing = (Crossing){.kind = layout.kind};
    block->thing_count = 0;
    LAYOUTS[layout.kind](block, layout);
    if (layout.kind == CROSSING_GLIDE || layout.kind == CROSSING_UPDRAUGHT) {
        return JUMP_GLIDE;
    }
    return layout.kind == CROSSING_BRIDGE ? JUMP_HOP : JUMP_FULL;
}
