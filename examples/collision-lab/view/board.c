#include "board.h"

#include "pen.h"
#include "roofs.h"
#include <stdio.h>

#define OUTLINE 2.25f
#define LEAST_SQUARE 36.0f

enum { SWEEP_TICKS = 150 };

/* 1, 2 or 5 times a power of ten. */
static float square_size(const Camera *camera) {
    float least = LEAST_SQUARE / camera->zoom;
    float power = powf(10, floorf(log10f(least)));
    return power * (least <= power * 2 ? 2.0f : least <= power * 5 ? 5.0f : 10.0f);
}

/* Adding zero turns -0 into 0. */
static void draw_number(DrawList *list, float value, Vec2 place) {
    char text[32];
    snprintf(text, sizeof text, "%.7g", (double)value + 0);
    draw_text(list, &ENGINE_FONT_SMALL, text, place, 0, LILAC);
}

static void draw_grid(DrawList *list, const Camera *camera) {
    Rect window = list->visible;
    Rect board = camera->board;
    float square = square_size(camera);
    Vec2 corner = camera_from_screen(camera, vec2(window.x, window.y));
    Vec2 first = vec2(ceilf(corner.x / square), ceilf(corner.y / square));
    for (int i = 0; i <= (int)(fmaxf(window.width, window.height) / LEAST_SQUARE); i++) {
        Vec2 value = vec2((first.x + (float)i) * square, (first.y + (float)i) * square);
        Vec2 at = camera_to_screen(camera, value);
        pen_stretch(list, ART_WHITE, (Rect){at.x - 0.5f, window.y, 1, window.height},
                    color_faded(LILAC, value.x == 0 ? 90 : 26));
        pen_stretch(list, ART_WHITE, (Rect){window.x, at.y - 0.5f, window.width, 1},
                    color_faded(LILAC, value.y == 0 ? 90 : 26));
        /* Every other line has a number, where no hint or other number is. */
        bool across = at.x > board.x + 40 && at.x < board.x + board.width - 40;
        bool up = at.y > board.y + 10 && at.y < board.y + board.height - 46;
        if (across && fmodf(first.x + (float)i, 2) == 0) {
            draw_number(list, value.x, vec2(at.x + 2, board.y + 8));
        }
        if (up && fmodf(first.y + (float)i, 2) == 0) {
            draw_number(list, value.y, vec2(board.x + 6, at.y + 7));
        }
    }
}

static void draw_fills(DrawList *list, const Camera *camera, const Case *pair) {
    Shape a = camera_shape(camera, figure_shape(&pair->a));
    Shape b = camera_shape(camera, figure_shape(&pair->b));
    pen_fill(list, &a, &a, FIGURE_FILLS[0]);
    pen_fill(list, &b, &b, FIGURE_FILLS[1]);
    /* Two sweeps may cover the same ground at different moments. */
    if (pair->a.kind != KIND_SWEEP || pair->b.kind != KIND_SWEEP) {
        pen_fill(list, &a, &b, CORAL);
    }
}

/* A sweep is its circle, that share of the way along. */
static Shape shape_at(const Figure *figure, float time) {
    if (figure->kind != KIND_SWEEP) {
        return figure_shape(figure);
    }
    Sweep sweep = figure->sweep;
    return shape_from_circle(
        (Circle){vec2_lerp(sweep.from.centre, sweep.to, time), sweep.from.radius});
}

static void draw_sweep(DrawList *list, const Camera *camera, const Figure *sweep,
                       const Figure *other, float time, Color color) {
    Shape start = camera_shape(camera, shape_at(sweep, 0));
    Shape now = camera_shape(camera, shape_at(sweep, time));
    Shape other_now = camera_shape(camera, shape_at(other, time));
    bool touching = circle_meets_shape((Circle){now.centre, now.radius}, &other_now);
    pen_outline(list, &start, OUTLINE / 2, color);
    pen_dashes(list, start.centre, camera_to_screen(camera, sweep->sweep.to), color);
    pen_fill(list, &now, &now, touching ? CORAL : color);
    pen_outline(list, &now, OUTLINE, COLOR_WHITE);
}

static void draw_figure(DrawList *list, const Camera *camera, const Figure *figure,
                        const Figure *other, float time, Color color) {
    Shape shape = camera_shape(camera, figure_shape(figure));
    pen_outline(list, &shape, OUTLINE, color);
    if (figure->kind == KIND_SHAPE) {
        for (int i = 0; i < 4; i++) {
            pen_dashes(list, shape_corner(&shape, i), shape_corner(&shape, (i + 1) % 4), color);
        }
    } else if (figure->kind == KIND_SWEEP) {
        draw_sweep(list, camera, figure, other, time, color);
    }
}

static void draw_length(DrawList *list, Vec2 from, Vec2 to, float length, Color color) {
    char text[32];
    snprintf(text, sizeof text, "%.4g", (double)length);
    pen_tag(list, text, vec2_add(vec2_lerp(from, to, 0.5f), vec2(0, 14)), color);
}

/* Where a ray first hits, or else the shortest way between figures that are apart. */
static void draw_measure(DrawList *list, const Camera *camera, const Case *pair) {
    const Figure *ray = pair->a.kind == KIND_RAY ? &pair->a : &pair->b;
    Answer answer = case_answer(pair);
    Gap gap = case_gap(pair);
    if (ray->kind == KIND_RAY && answer.count > 1) {
        Vec2 way = vec2_scale(ray->ray.direction, answer.values[1]);
        Vec2 from = camera_to_screen(camera, ray->ray.origin);
        Vec2 hit = camera_to_screen(camera, vec2_add(ray->ray.origin, way));
        pen_line(list, from, hit, OUTLINE * 1.5f, COLOR_WHITE);
        pen_picture(list, ART_SPARK, hit, COLOR_WHITE);
        draw_length(list, from, hit, answer.values[1], CORAL);
    } else if (gap.distance > 0) {
        Vec2 from = camera_to_screen(camera, gap.from);
        Vec2 to = camera_to_screen(camera, gap.to);
        pen_dashes(list, from, to, MINT);
        pen_picture(list, ART_DOT, from, MINT);
        pen_picture(list, ART_DOT, to, MINT);
        draw_length(list, from, to, gap.distance, MINT);
    }
}

void board_draw(DrawList *list, const Camera *camera, const Bench *bench, int ticks) {
    const Case *pair = &bench->pair;
    pen_stretch(list, ART_BACKDROP, list->visible, COLOR_WHITE);
    if (pair->a.kind == KIND_RUNNER) {
        draw_grid(list, camera);
        roofs_draw(list, camera, pair, &bench->drop);
        return;
    }
    float time = (float)(ticks % SWEEP_TICKS) / SWEEP_TICKS;
    draw_fills(list, camera, pair);
    draw_grid(list, camera);
    draw_figure(list, camera, &pair->b, &pair->a, time, FIGURE_COLORS[1]);
    draw_figure(list, camera, &pair->a, &pair->b, time, FIGURE_COLORS[0]);
    draw_measure(list, camera, pair);
}

void board_draw_handles(DrawList *list, const Camera *camera, const Case *pair, int hovered,
                        int held) {
    Handles handles = handles_of(pair, camera->zoom);
    Vec2 anchor = {0}; /* a figure's first handle is the one that moves it */
    for (int i = 0; i < handles.count; i++) {
        Handle handle = handles.items[i];
        Vec2 point = camera_to_screen(camera, handle.point);
        if (handle.role == ROLE_MOVE) {
            anchor = point;
        } else if (handle.role == ROLE_TURN ||
                   (handle.role == ROLE_TIP && pair->a.kind == KIND_RUNNER)) {
            pen_dashes(list, anchor, point, FIGURE_COLORS[handle.figure]);
        }
    }
    for (int i = 0; i < handles.count; i++) {
        Handle handle = handles.items[i];
        Quad quad =
            quad_of(&PICTURES[ART_MOVE + handle.role], camera_to_screen(camera, handle.point));
        quad.color = i == held ? COLOR_WHITE : FIGURE_COLORS[handle.figure];
        quad.size = vec2_scale(quad.size, i == held || i == hovered ? 1 : 0.75f);
        draw_quad(list, quad);
    }
}
