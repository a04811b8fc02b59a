#include "game/adventure/view/summary.h"

#include "game/adventure/view/card_art.h"
#include "game/adventure/view/paint.h"
#include "game/ui/art.h"
#include "game/ui/text_format.h"

#define BOTTOM 340.0f /* the results have the screen below this */
#define ROW_HEIGHT 19.5f
#define MARGIN 9.5f
#define NAME_X 16.0f
#define GRADE_X 297.0f

enum { NUMBERS = 4 };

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
    if (result->grade == GRADE_NONE) {
        draw_text(list, &FONT_SMALL, "-", vec2(GRADE_X, y), 0.5f, COLOR_MUTED);
    } else {
        draw_picture(list, grade_picture(CARD_SMALL_GRADES, result->grade), vec2(GRADE_X, y - 1.5f),
                     1, 0, COLOR_WHITE);
    }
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
    draw_row(list, DIFFICULTY_TITLES[campaign->battle.difficulty], HEADINGS, y, COLOR_GOLD);
    for (int stage = first; stage <= last; stage++) {
        y -= ROW_HEIGHT;
        draw_result(list, campaign->start.stages[stage - 1]->name, &campaign->results[stage - 1],
                    y);
    }
}
