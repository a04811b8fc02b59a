#include "game/adventure/view/tally_card.h"

#include "game/adventure/rules/medals.h"
#include "game/adventure/view/card_art.h"
#include "game/adventure/view/medal_art.h"
#include "game/adventure/view/paint.h"
#include "game/ui/art.h"
#include "game/ui/shapes.h"
#include "game/ui/text_format.h"

#define LEFT 38.0f
#define RIGHT (SCREEN_WIDTH - LEFT)
#define MIDDLE 262.0f
#define RULE_COLOR ((Color){186, 196, 240, 90})

/* The card's rows, from the top. */
#define HEADING_HEIGHT 70.0f
#define LINE_HEIGHT 19.0f
#define BONUS_HEIGHT 36.0f
#define GRADE_HEIGHT 96.0f
#define FOOT_HEIGHT 54.0f

enum { STAMP_TICKS = 12, BURST_TICKS = 50, BURST_FISH = 14, TICKS_PER_BLIP = 4 };
enum { MEDALS_AFTER_TICKS = 36, TICKS_PER_MEDAL = 8 };

static void draw_pair(DrawList *list, const Font *font, const char *name, const char *value,
                      Vec2 right, Color color) {
    draw_text(list, font, name, vec2(LEFT, right.y), 0, color);
    draw_text(list, font, value, right, 1, color);
}

/* A line waits faintly for its turn, and is gold while it counts. */
static void draw_line_of_tally(DrawList *list, const TallyLine *line, int clock, float y) {
    if (clock < 0) {
        draw_text(list, &FONT_SMALL, line->name, vec2(LEFT, y), 0, COLOR_MUTED);
        return;
    }
    draw_pair(list, &FONT_SMALL, line->name, format_score(line->paid).text, vec2(RIGHT, y),
              clock < TALLY_LINE_TICKS ? COLOR_GOLD : COLOR_WHITE);
    draw_text(list, &FONT_SMALL, format_score(line->count).text, vec2(205, y), 1, COLOR_MUTED);
}

/* What the grade is made of. */
static void draw_reasons(DrawList *list, const Tally *tally, const StageResult *result, float y) {
    int share = tally->kills < tally->dogs ? 100 * tally->kills / tally->dogs : 100;
    const struct {
        const char *name;
        ShortText value;
    } rows[] = {{"Dogs beaten", format_text("%d%%", share)},
                {"Purrfect", format_text("%d of %d", tally->flawless_phases, tally->phases)},
                {"Lives lost", format_text("%d", result->lives_lost)},
                {"Time", format_time(result->ticks / TICKS_PER_SECOND)}};
    for (int i = 0; i < 4; i++) {
        draw_pair(list, &FONT_SMALL, rows[i].name, rows[i].value.text,
                  vec2(174, y + LINE_HEIGHT * (1.5f - (float)i)), COLOR_WHITE);
    }
}

/* `ticks` is from when it starts to come down. The best grades land with a spray of fish. */
static void draw_stamp(DrawList *list, Grade grade, Vec2 centre, float ticks) {
    float falling = 1 - float_clamp(ticks / STAMP_TICKS, 0, 1);
    float burst = float_clamp((ticks - STAMP_TICKS) / BURST_TICKS, 0, 1);
    draw_picture(list, &CARD_ART[CARD_RAYS], vec2(centre.x, centre.y + 6), 0.66f, ticks / 2,
                 color_faded(COLOR_GOLD, (1 - falling) * (float)grade / GRADE_S));
    for (int i = 0; i < BURST_FISH && grade >= GRADE_A && burst > 0; i++) {
        float heading = 360.0f * (float)i / BURST_FISH;
        float out = (i % 2 ? 150.0f : 110.0f) * burst * (2 - burst);
        draw_picture(list, &CARD_ART[CARD_FISH], vec2_add(centre, heading_vector(heading, out)),
                     0.6f, heading + 90, color_faded(fish_color(i), 4 * (1 - burst)));
    }
    draw_picture(list, &CARD_ART[CARD_GRADES + (int)grade - GRADE_D], centre,
                 1 + 1.6f * falling * falling, 8 - 40 * falling,
                 color_faded(COLOR_WHITE, 2 * (1 - falling)));
}

static Vec2 medal_place(Medal medal, float y) {
    return vec2(LEFT - 8 + (RIGHT - LEFT + 16) * ((float)medal + 0.5f) / MEDAL_COUNT, y);
}

/* The medals that were won drop into their places in turn, from when `ticks` is 0. */
static void draw_medals(DrawList *list, const Campaign *campaign, float y, float ticks) {
    static const char *const NAMES[MEDAL_COUNT] = {"No loss", "Dogs", "Chain", "Kitten"};
    if (!medals_are_offered(campaign)) {
        return;
    }
    unsigned won = medals_won(campaign);
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        bool is_shown = medals_have(won, medal) && ticks > (float)(TICKS_PER_MEDAL * medal);
        draw_text(list, &FONT_SMALL, NAMES[medal], medal_place(medal, y - 14), 0.5f,
                  is_shown ? COLOR_GOLD : COLOR_MUTED);
    }
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        float landed = float_clamp(ticks / TICKS_PER_MEDAL - (float)medal, 0, 1);
        bool is_shown = medals_have(won, medal) && landed > 0;
        medal_draw(list, medal, is_shown, medal_place(medal, y + 9),
                   is_shown ? float_lerp(54, 32, landed) : 32);
    }
}

void tally_card_draw(const Campaign *campaign, float lift, DrawList *list) {
    const Battle *battle = &campaign->battle;
    const Tally *tally = &battle->score.tally;
    const StageResult *result = &campaign->results[battle->stage_number - 1];
    float foot = medals_are_offered(campaign) ? FOOT_HEIGHT : 0;
    Quad panel = quad_of(&UI_ART[UI_PANEL], vec2(CENTRE_X, MIDDLE + lift));
    panel.size = vec2(RIGHT - LEFT + 40, HEADING_HEIGHT + LINE_HEIGHT * (float)tally->line_count +
                                             BONUS_HEIGHT + GRADE_HEIGHT + foot + 8);
    draw_quad(list, panel);

    float y = panel.centre.y + panel.size.y / 2;
    draw_text(list, &FONT_LARGE,
              format_text("%s %d clear!", stage_word(battle->stage), battle->stage_number).text,
              vec2(CENTRE_X, y - 30), 0.5f, COLOR_GOLD);
    draw_text(list, &FONT_SMALL, battle->stage->name, vec2(CENTRE_X, y - 54), 0.5f, COLOR_MUTED);
    y -= HEADING_HEIGHT;

    int bonus = 0;
    for (int i = 0; i < tally->line_count; i++) {
        draw_line_of_tally(list, &tally->lines[i], campaign->clock - i * TALLY_LINE_TICKS,
                           y - LINE_HEIGHT / 2);
        bonus += tally->lines[i].paid;
        y -= LINE_HEIGHT;
    }
    draw_pair(list, &FONT_MEDIUM, "Bonus", format_score(bonus).text, vec2(RIGHT, y - 15),
              COLOR_GOLD);
    y -= BONUS_HEIGHT;

    draw_filled_rect(list, (Rect){LEFT, y + 2, RIGHT - LEFT, 1}, RULE_COLOR);
    draw_reasons(list, tally, result, y - GRADE_HEIGHT / 2 + 2);
    int stamp_clock = campaign->clock - campaign_tally_count_ticks(campaign);
    draw_stamp(list, result->grade, vec2(RIGHT - 46, y - GRADE_HEIGHT / 2),
               (float)stamp_clock + battle_blend(battle, list));
    draw_medals(list, campaign, y - GRADE_HEIGHT - FOOT_HEIGHT / 2,
                (float)(stamp_clock - MEDALS_AFTER_TICKS) + battle_blend(battle, list));
}

void tally_card_play_sounds(const Campaign *campaign, Cues *cues) {
    const Tally *tally = &campaign->battle.score.tally;
    int clock = campaign->clock;
    int line = clock / TALLY_LINE_TICKS;
    if (campaign->state != CAMPAIGN_TALLY || clock < 0) {
        return;
    }
    if (clock == 0) {
        cue_sound(cues, SOUND_STAGE_CLEAR);
    } else if (clock == campaign_tally_count_ticks(campaign) + STAMP_TICKS) {
        cue_sound(cues, SOUND_GRADE);
    } else if (clock == campaign_tally_count_ticks(campaign) + MEDALS_AFTER_TICKS &&
               medals_won(campaign)) {
        cue_sound(cues, SOUND_MEDAL);
    } else if (line < tally->line_count && tally->lines[line].points > 0 &&
               clock % TICKS_PER_BLIP == 0) {
        cue_sound(cues, SOUND_TALLY);
    }
}
