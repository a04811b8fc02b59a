#include "game/rooftops/signs.h"

#include "game/rooftops/art.h"
#include "game/ui/art.h"
#include "game/ui/shapes.h"
#include "game/ui/text_format.h"

/* Points. */
#define FLAG_HEIGHT 76.0f    /* above the nearest roof */
#define PROMPT_HEIGHT 164.0f /* above the roof: clear of a jump */
#define PLAQUE_DROP 38.0f    /* below the roof, where it hides nothing that matters */
#define HIGHEST_PROMPT 404.0f
#define PROMPT_NOTICE 480.0f /* ahead of the cat, which is time enough to read it */
#define GLIDE_PROMPT_EXTRA 50.0f
#define PROMPT_MARGIN 6.0f
#define POINTER_BOUNCE 6.0f

enum { BOUNCE_TICKS = 30 };

Lesson signs_lesson_of(const Crossing *crossing) {
    return crossing->kind == CROSSING_GLIDE ? LESSON_GLIDE : LESSON_JUMP;
}

/* The block whose crossing is being taught, or -1. */
static int block_to_teach(const Rooftops *game) {
    const Course *course = &game->course;
    float cat_x = cat_street_x(&game->cat);
    for (int i = 0; i + 1 < COURSE_BLOCKS && !game->run->status.over; i++) {
        const Crossing *crossing = &course->blocks[i].crossing;
        bool is_near = house_right(&course->houses[i]) < cat_x + PROMPT_NOTICE;
        if (is_near && cat_x < course->houses[i + 1].left &&
            run_needs_lesson(game->run, signs_lesson_of(crossing))) {
            return i;
        }
    }
    return -1;
}

static Vec2 take_off_place(const Course *course, int block) {
    const House *house = &course->houses[block];
    float offset = crossing_best_take_off(&course->blocks[block].crossing);
    return vec2(house_right(house) + offset, house->roof);
}

/* False if the flag is nowhere near. */
static bool find_flag(const Rooftops *game, Vec2 *top) {
    const Course *course = &game->course;
    int64_t ahead = (int64_t)game->best_before * POINTS_PER_METRE - course->origin;
    *top = vec2((float)ahead + CAT_HOME_X, 0);
    for (int i = 0; i < COURSE_BLOCKS && course->houses[i].left <= top->x; i++) {
        top->y = course->houses[i].roof + FLAG_HEIGHT;
    }
    return game->best_before > 0 && top->y > 0 &&
           fabsf(top->x - cat_street_x(&game->cat)) < SCREEN_WIDTH;
}

void signs_draw_flag(const Rooftops *game, DrawList *list) {
    Vec2 top;
    if (!find_flag(game, &top)) {
        return;
    }
    Quad pole = quad_of(&ROOF_ART[ROOF_POLE], vec2(top.x, top.y / 2));
    pole.size.y = top.y;
    draw_quad(list, pole);
    draw_quad(list, quad_of(&ROOF_ART[ROOF_BEST], vec2(top.x + 18, top.y - 14)));
}

void signs_draw_arrows(const Rooftops *game, DrawList *list) {
    int block = block_to_teach(game);
    if (block < 0) {
        return;
    }
    float phase = (float)(game->run->ticks % BOUNCE_TICKS) * PI / BOUNCE_TICKS;
    Vec2 place = take_off_place(&game->course, block);
    Quad pointer = quad_of(&ROOF_ART[ROOF_POINTER], place);
    pointer.centre.y += pointer.size.y / 2 + POINTER_BOUNCE * sinf(phase);
    draw_quad(list, pointer);

    if (game->course.blocks[block].crossing.kind == CROSSING_GLIDE && !game->cat.glide_ticks) {
        Arc arc;
        arc_trace(&arc, game->cat.speed, true);
        Quad ghost =
            quad_of(&ROOF_ART[ROOF_UMBRELLA], vec2_add(place, arc.points[LEAP_UMBRELLA_TICK]));
        ghost.centre.y += CAT_HEIGHT;
        ghost.size = vec2_scale(ghost.size, 0.7f);
        ghost.color.opacity = 190;
        draw_quad(list, ghost);
    }
}

/* It waits at the side of the screen until its place comes by, and then goes with it. */
static void draw_prompt(const Rooftops *game, DrawList *list, int block) {
    const Run *run = game->run;
    bool glides = game->course.blocks[block].crossing.kind == CROSSING_GLIDE;
    const char *button =
        run->device == DEVICE_POINTER ? "Click" : run_button_name(run, BUTTON_ACTION);
    ShortText title =
        format_text("%s%s %s", glides ? "Jump, then " : "", button, glides ? "again" : "to jump");
    const char *detail = glides ? "to glide under the umbrella" : "Hold it to go higher";

    float widest =
        fmaxf(font_measure(&FONT_MEDIUM, title.text).x, font_measure(&FONT_SMALL, detail).x);
    Quad strip = quad_of(&UI_ART[UI_CAPTION], take_off_place(&game->course, block));
    strip.size = vec2(widest + 20, 44);
    float margin = strip.size.x / 2 + PROMPT_MARGIN;
    float scroll = float_lerp(game->signs->previous.position.x, game->cat.scroll, list->blend);
    strip.centre.x = float_clamp(strip.centre.x + scroll, margin, SCREEN_WIDTH - margin) - scroll;
    strip.centre.y =
        fminf(strip.centre.y + PROMPT_HEIGHT + (glides ? GLIDE_PROMPT_EXTRA : 0), HIGHEST_PROMPT);
    draw_quad(list, strip);
    draw_text(list, &FONT_MEDIUM, title.text, vec2_add(strip.centre, vec2(0, 8)), 0.5f, COLOR_GOLD);
    draw_text(list, &FONT_SMALL, detail, vec2_add(strip.centre, vec2(0, -10)), 0.5f, COLOR_WHITE);
}

void signs_draw_words(const Rooftops *game, DrawList *list) {
    Vec2 top;
    if (find_flag(game, &top)) {
        draw_caption(list, &FONT_SMALL, format_text("Best %d m", game->best_before).text,
                     vec2(top.x, top.y - FLAG_HEIGHT - PLAQUE_DROP));
    }
    int block = block_to_teach(game);
    if (block >= 0) {
        draw_prompt(game, list, block);
    }
}
