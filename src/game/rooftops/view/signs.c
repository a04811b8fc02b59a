#include "game/rooftops/view/signs.h"

#include "game/input/button_names.h"
#include "game/rooftops/view/art.h"
#include "game/ui/art.h"
#include "game/ui/shapes.h"
#include "game/ui/text_format.h"

/* Points. */
#define FLAG_HEIGHT 76.0f    /* above the nearest roof */
#define PROMPT_HEIGHT 164.0f /* above the roof: clear of a jump */
#define PLAQUE_DROP 38.0f    /* below the roof, where it hides nothing that matters */
#define HIGHEST_PROMPT 404.0f
#define PROMPT_DISTANCE 480.0f /* how far ahead of the cat a prompt appears */
#define GLIDE_PROMPT_EXTRA 50.0f
#define PROMPT_MARGIN 6.0f
#define POINTER_BOUNCE 6.0f

enum { BOUNCE_TICKS = 30 };

Lesson signs_lesson_of(const Crossing *crossing) {
    return crossing->kind == CROSSING_GLIDE ? LESSON_GLIDE : LESSON_JUMP;
}

/* The block whose crossing is being taught, or -1. */
static int block_to_teach(const Run *run, const RoofRules *rules) {
    const Course *course = &rules->course;
    float cat_x = roof_cat_street_x(&rules->cat);
    for (int i = 0; i + 1 < COURSE_BLOCKS && !rules->over; i++) {
        const Crossing *crossing = &course->blocks[i].crossing;
        bool is_near = house_right(&course->houses[i]) < cat_x + PROMPT_DISTANCE;
        if (is_near && cat_x < course->houses[i + 1].left &&
            run_needs_lesson(run, signs_lesson_of(crossing))) {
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

/* Finds the top of the flag. Returns false if it is not within a screen of the cat. */
static bool find_flag(const RoofRules *rules, Vec2 *top) {
    const Course *course = &rules->course;
    int64_t ahead = (int64_t)rules->best_before * POINTS_PER_METRE - course->origin;
    *top = vec2((float)ahead + CAT_HOME_X, 0);
    for (int i = 0; i < COURSE_BLOCKS && course->houses[i].left <= top->x; i++) {
        top->y = course->houses[i].roof + FLAG_HEIGHT;
    }
    return rules->best_before > 0 && top->y > 0 &&
           fabsf(top->x - roof_cat_street_x(&rules->cat)) < SCREEN_WIDTH;
}

void signs_draw_flag(const RoofRules *rules, DrawList *list) {
    Vec2 top;
    if (!find_flag(rules, &top)) {
        return;
    }
    Quad pole = quad_of(&ROOF_ART[ROOF_POLE], vec2(top.x, top.y / 2));
    pole.size.y = top.y;
    draw_quad(list, pole);
    draw_quad(list, quad_of(&ROOF_ART[ROOF_BEST], vec2(top.x + 18, top.y - 14)));
}

void signs_draw_arrows(const Run *run, const RoofRules *rules, DrawList *list) {
    int block = block_to_teach(run, rules);
    if (block < 0) {
        return;
    }
    float phase = (float)(run->ticks % BOUNCE_TICKS) * PI / BOUNCE_TICKS;
    Vec2 place = take_off_place(&rules->course, block);
    Quad pointer = quad_of(&ROOF_ART[ROOF_POINTER], place);
    pointer.centre.y += pointer.size.y / 2 + POINTER_BOUNCE * sinf(phase);
    draw_quad(list, pointer);

    if (rules->course.blocks[block].crossing.kind == CROSSING_GLIDE && !rules->cat.glide_ticks) {
        Arc arc;
        arc_trace(&arc, rules->cat.speed, true);
        Quad ghost =
            quad_of(&ROOF_ART[ROOF_UMBRELLA], vec2_add(place, arc.points[ARC_UMBRELLA_TICK]));
        ghost.centre.y += CAT_HEIGHT;
        ghost.size = vec2_scale(ghost.size, 0.7f);
        ghost.color.opacity = 190;
        draw_quad(list, ghost);
    }
}

/* The prompt is centred on the take-off point, but always kept on the screen. */
static void draw_prompt(const Run *run, const RoofRules *rules, int block, float scroll,
                        DrawList *list) {
    bool glides = rules->course.blocks[block].crossing.kind == CROSSING_GLIDE;
    const char *button = run->device == DEVICE_POINTER ? click_name(run->profile)
                                                       : run_button_name(run, BUTTON_ACTION);
    ShortText title =
        format_text("%s%s %s", glides ? "Jump, then " : "", button, glides ? "again" : "to jump");
    const char *subtitle = glides ? "to glide under the umbrella" : "Hold it to go higher";

    float widest =
        fmaxf(font_measure(&FONT_MEDIUM, title.text).x, font_measure(&FONT_SMALL, subtitle).x);
    Quad strip = quad_of(&UI_ART[UI_CAPTION], take_off_place(&rules->course, block));
    strip.size = vec2(widest + 20, 44);
    float margin = strip.size.x / 2 + PROMPT_MARGIN;
    strip.centre.x = float_clamp(strip.centre.x + scroll, margin, SCREEN_WIDTH - margin) - scroll;
    strip.centre.y =
        fminf(strip.centre.y + PROMPT_HEIGHT + (glides ? GLIDE_PROMPT_EXTRA : 0), HIGHEST_PROMPT);
    draw_quad(list, strip);
    draw_text(list, &FONT_MEDIUM, title.text, vec2_add(strip.centre, vec2(0, 8)), 0.5f, COLOR_GOLD);
    draw_text(list, &FONT_SMALL, subtitle, vec2_add(strip.centre, vec2(0, -10)), 0.5f, COLOR_WHITE);
}

void signs_draw_text(const Run *run, const RoofRules *rules, float scroll, DrawList *list) {
    Vec2 top;
    if (find_flag(rules, &top)) {
        draw_caption(list, &FONT_SMALL, format_text("Best %d m", rules->best_before).text,
                     vec2(top.x, top.y - FLAG_HEIGHT - PLAQUE_DROP));
    }
    int block = block_to_teach(run, rules);
    if (block >= 0) {
        draw_prompt(run, rules, block, scroll, list);
    }
}
