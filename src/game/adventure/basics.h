/* What every part of Adventure uses: time, headings, shapes and the order of drawing. Speeds are
 * points a second. A heading is degrees clockwise from straight down, so 90 is to the left. */
#ifndef GAME_ADVENTURE_BASICS_H
#define GAME_ADVENTURE_BASICS_H

#include <meowstar/collision.h>
#include <meowstar/draw.h>
#include <meowstar/world.h>

typedef struct Battle Battle;
typedef struct Enemy Enemy;

#define CENTRE_X (SCREEN_WIDTH / 2)

/* Back to front, grouped by sheet: each change of sheet costs a draw call. None is 0, which in a
 * table means the usual one. */
typedef enum Layer {
    LAYER_FLOOR = 1, /* the stage's sheet */
    LAYER_BOSS,
    LAYER_MACHINES,
    LAYER_SHOTS, /* the shared sheet */
    LAYER_DOGS,
    LAYER_PARTICLES,
    LAYER_PICKUPS,
    LAYER_NOTES, /* the interface's */
    LAYER_CAT,   /* the cast's */
    LAYER_SIGNS, /* the shared sheet again */
    LAYER_BULLETS
} Layer;

static inline int ticks_of(float seconds) {
    return (int)(seconds * TICKS_PER_SECOND + 0.499f);
}

static inline float seconds_of(int ticks) {
    return (float)ticks * TICK_SECONDS;
}

/* True on the tick `first` seconds in, and `every` seconds from then on. */
static inline bool on_beat(int clock, float first, float every) {
    return clock >= ticks_of(first) && (clock - ticks_of(first)) % ticks_of(every) == 0;
}

/* 1 and -1 by turns, changing `every` seconds. */
static inline float by_turns(int clock, float every) {
    return clock / ticks_of(every) % 2 ? -1.0f : 1.0f;
}

/* A sine wave that starts at 0 and rises. */
static inline float oscillate(int clock, float period_seconds) {
    return sinf(2 * PI * seconds_of(clock) / period_seconds);
}

/* From 0 to 1 as `ticks` goes from 0 to `total`. */
static inline float progress_of(int ticks, int total) {
    return float_clamp((float)ticks / (float)total, 0, 1);
}

/* Unlike fmaxf and fminf, these compile to one instruction. */
static inline float larger(float a, float b) {
    return a > b ? a : b;
}

static inline float smaller(float a, float b) {
    return a < b ? a : b;
}

static inline float vec2_dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

static inline float vec2_distance(Vec2 a, Vec2 b) {
    return vec2_length(vec2_subtract(a, b));
}

/* `from`, moved at `velocity` for `seconds`. */
static inline Vec2 vec2_advance(Vec2 from, Vec2 velocity, float seconds) {
    return vec2_add(from, vec2_scale(velocity, seconds));
}

/* `from`, moved no more than `reach` towards `to`. */
static inline Vec2 vec2_approach(Vec2 from, Vec2 to, float reach) {
    float distance = vec2_distance(from, to);
    return distance <= reach ? to : vec2_lerp(from, to, reach / distance);
}

/* `x` for a `side` of 1, and its mirror image in the middle of the screen for -1. */
static inline float x_on_side(float x, float side) {
    return CENTRE_X + side * (x - CENTRE_X);
}

/* The same for an offset from something's centre. */
static inline Vec2 offset_on_side(Vec2 offset, float side) {
    return vec2(offset.x * side, offset.y);
}

static inline Vec2 heading_vector(float heading, float length) {
    return vec2_rotate(vec2(0, -length), heading);
}

static inline float heading_between(Vec2 from, Vec2 to) {
    return atan2f(from.x - to.x, from.y - to.y) / RADIANS_PER_DEGREE;
}

static inline bool on_screen(Vec2 point, float margin) {
    return point.x >= -margin && point.x <= SCREEN_WIDTH + margin && point.y >= -margin &&
           point.y <= SCREEN_HEIGHT + margin;
}

static inline Shape shape_circle(Vec2 centre, float radius) {
    return (Shape){.centre = centre, .axis = {0, 1}, .radius = radius};
}

static inline Shape shape_box(Vec2 centre, Vec2 half_size) {
    return (Shape){.centre = centre, .half_size = half_size, .axis = {0, 1}};
}

static inline Shape shape_ray(Vec2 from, float heading, float length, float width) {
    Vec2 axis = heading_vector(heading, 1);
    return (Shape){vec2_advance(from, axis, length / 2), {width / 2, length / 2}, axis};
}

static inline Color color_faded(Color color, float opacity) {
    color.opacity = (uint8_t)((float)color.opacity * float_clamp(opacity, 0, 1));
    return color;
}

static inline void draw_picture(DrawList *list, const Picture *picture, Vec2 centre, float scale,
                                float rotation, Color color) {
    draw_quad(list, (Quad){picture, centre, vec2_scale(picture->size, scale), rotation, color});
}

#endif
