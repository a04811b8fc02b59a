#include "game/adventure/view/summary.h"

#include "game/ui/art.h"
#include "game/ui/text_format.h"

#define BOTTOM 340.0f /* the results have the screen below this */
#define ROW_HEIGHT 19.5f
#define MARGIN 9.5f
#define NAME_X 16.0f
#define GRADE_X 297.0f

enum { NUMBERS = 4 };

/* In the colours of their rosettes. */
static const struct {
    const char *letter;
    Color color;
} GRADES[GRADE_COUNT] = {
    [GRADE_NONE] = {"-", {186, 196, 240, 255}}, [GRADE_D] = {"D", {184, 176, 220, 255}},
    [GRADE_C] = {"C", {112, 220, 140, 255}},    [GRADE_B] = {"B", {88, 200, 248, 255}},
    [GRADE_A] = {"A", {255, 138, 92, 255}},     [GRADE_S] = {"S", {255, 210, 60, 255}},
};

static void draw_row(DrawList *list, const char *name, const ShortText numbers[NUMBERS], float y,
                     Color color) {
    static const float RIGHT_EDGES[NUMBERS] = {182, 217, 248, 282};
    draw_text(list, &FONT_SMALL, name, vec2(NAME_X, y), 0, color);
    for (int i = 0; i < NUMBERS; i++) {
        draw_text(list, &FONT_SMALL, numbers[i].text, vec2(RIGHT_EDGES[i], y), 1, color);
    }
}

static void draw_result(DrawList *list, const char *name, const StageResult *result, float y) {
    const ShortText numbers[NUMBERS] = {format_score(result->score), format_score(result->kills),
                                        format_score(result->lives_lost),
                                        format_time(result->ticks / TICKS_PER_SECOND)};
    draw_row(list, name, numbers, y, COLOR_WHITE);
    draw_text(list, &FONT_MEDIUM, GRADES[result->grade].letter, vec2(GRADE_X, y), 0.5f,
              GRADES[result->grade].color);
}

void summary_draw(const Campaign *campaign, DrawList *list) {
    static const ShortText HEADINGS[NUMBERS] = {{"Score"}, {"Dogs"}, {"Hits"}, {"Time"}};
    int first = campaign->start.checkpoint.stage;
    int last = campaign->battle.stage_number;
    float height = ROW_HEIGHT * (float)(last - first + 2) + 2 * MARGIN;
    Quad panel = quad_of(&UI_ART[UI_PANEL], vec2(CENTRE_X, BOTTOM + height / 2));
    panel.size = vec2(SCREEN_WIDTH - 2, height);
    draw_quad(list, panel);

    float y = BOTTOM + height - MARGIN - ROW_HEIGHT / 2;
    const Battle *battle = &campaign->battle;
    draw_row(list, battle->twist ? battle->twist->name : DIFFICULTY_TITLES[battle->difficulty],
             HEADINGS, y, COLOR_GOLD);
    for (int stage = first; stage <= last; stage++) {
        y -= ROW_HEIGHT;
        draw_result(list, campaign->start.stages[stage - 1]->name, &campaign->results[stage - 1],
                    y);
    }
}
