/* Points, rectangles and circles. The screen is 320 x 480 points, unless a game chooses another
 * size. Its origin is at the bottom left, and y is up. Angles are degrees, clockwise. */
#ifndef MEOWSTAR_GEOMETRY_H
#define MEOWSTAR_GEOMETRY_H

#include <math.h>

#define SCREEN_WIDTH 320.0f
#define SCREEN_HEIGHT 480.0f
#define PI 3.14159265358979f
#define RADIANS_PER_DEGREE (PI / 180.0f)

typedef struct Vec2 {
    float x, y;
} Vec2;

/* The bottom-left corner and the size. */
typedef struct Rect {
    float x, y, width, height;
} Rect;

#define SCREEN_RECT ((Rect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT})

typedef struct Box {
    Vec2 centre, half_size;
} Box;

typedef struct Circle {
    Vec2 centre;
    float radius;
} Circle;

static inline Vec2 vec2(float x, float y) {
    return (Vec2){x, y};
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b) {
    return vec2(a.x + b.x, a.y + b.y);
}

static inline Vec2 vec2_subtract(Vec2 a, Vec2 b) {
    return vec2(a.x - b.x, a.y - b.y);
}

static inline Vec2 vec2_scale(Vec2 v, float factor) {
    return vec2(v.x * factor, v.y * factor);
}

static inline float vec2_length(Vec2 v) {
    return sqrtf(v.x * v.x + v.y * v.y);
}

/* Clockwise. It calls sinf, so nothing that decides a replayed game may use it. */
static inline Vec2 vec2_rotate(Vec2 v, float degrees) {
    float sine = sinf(degrees * RADIANS_PER_DEGREE);
    float cosine = cosf(degrees * RADIANS_PER_DEGREE);
    return vec2(v.x * cosine + v.y * sine, v.y * cosine - v.x * sine);
}

static inline float float_lerp(float from, float to, float progress) {
    return from + (to - from) * progress;
}

static inline Vec2 vec2_lerp(Vec2 from, Vec2 to, float progress) {
    return vec2(float_lerp(from.x, to.x, progress), float_lerp(from.y, to.y, progress));
}

static inline float float_clamp(float value, float least, float most) {
    float raised = value < least ? least : value;
    return raised > most ? most : raised;
}

static inline int int_clamp(int value, int least, int most) {
    int raised = value < least ? least : value;
    return raised > most ? most : raised;
}

static inline Vec2 rect_centre(Rect rect) {
    return vec2(rect.x + rect.width / 2, rect.y + rect.height / 2);
}

static inline Rect rect_from_box(Box box) {
    return (Rect){box.centre.x - box.half_size.x, box.centre.y - box.half_size.y,
                  box.half_size.x * 2, box.half_size.y * 2};
}

#endif
