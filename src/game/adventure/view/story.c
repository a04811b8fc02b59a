#include "game/adventure/view/story.h"

#include "engine/memory.h"
#include "game/adventure/view/paint.h"
#include "game/input/button_names.h"
#include "game/ui/art.h"
#include "game/ui/shapes.h"
#include "game/ui/text_format.h"

#define NIGHT_COLOR ((Color){16, 14, 44, 255})

enum { STAR_COUNT = 26, LINE_DELAY_TICKS = 40, APPEAR_TICKS = 16 };

typedef struct Story {
    const Sheet *sheet; /* a picture for each page */
    const char *const (*lines)[2];
    int page_count;
} Story;

static const Picture OPENING_ART[OPENING_PAGES] = {{"art/story/opening-1", {280, 180}},
                                                   {"art/story/opening-2", {280, 180}},
                                                   {"art/story/opening-3", {280, 180}}};
static const Picture ENDING_ART[ENDING_PAGES] = {{"art/story/ending-1", {280, 180}},
                                                 {"art/story/ending-2", {280, 180}},
                                                 {"art/story/ending-2", {280, 180}}};
static const Sheet OPENING_SHEET = {OPENING_ART, COUNT_OF(OPENING_ART)};
static const Sheet ENDING_SHEET = {ENDING_ART, COUNT_OF(ENDING_ART)};

static const char *const OPENING_LINES[OPENING_PAGES][2] = {
    {"One night, Dr. Dog stole", "every fish in town."},
    {"He took them to the moon.", "He even took breakfast."},
    {"That was a mistake.", "One cat had not yet eaten."}};
static const char *const ENDING_LINES[ENDING_PAGES][2] = {
    {"The laboratory went pop,", "and it rained fish for a week."},
    {"There was enough for everyone.", "Yes, even for him."},
    {"The end.", "Thank you for playing!"}};

static const Story *story_of(const Campaign *campaign) {
    static const Story OPENING = {&OPENING_SHEET, OPENING_LINES, COUNT_OF(OPENING_LINES)};
    static const Story ENDING = {&ENDING_SHEET, ENDING_LINES, COUNT_OF(ENDING_LINES)};
    return campaign->state == CAMPAIGN_OPENING ? &OPENING : &ENDING;
}

const Sheet *story_sheet(const Campaign *campaign) {
    return story_of(campaign)->sheet;
}

static void draw_night(DrawList *list, int ticks) {
    list->pose.scenery = true;
    draw_filled_rect(list, (Rect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}, NIGHT_COLOR);
    list->pose.scenery = false;
    for (int i = 0; i < STAR_COUNT; i++) {
        /* Strips above the picture and below the words. */
        float y = (float)(i * 53 % 56) + (i % 2 ? 412.0f : 8.0f);
        draw_picture(list, &UI_ART[UI_STAR], vec2((float)(10 + i * 97 % 300), y),
                     0.3f + 0.1f * (float)(i % 3), 0,
                     color_faded(COLOR_WHITE, 0.5f + 0.3f * oscillate(ticks + 37 * i, 3)));
    }
}

static void draw_footer(const Run *run, const Story *story, int page, DrawList *list) {
    for (int i = 0; i < story->page_count; i++) {
        float x = CENTRE_X + 20 * ((float)i - (float)(story->page_count - 1) / 2);
        draw_picture(list, &UI_ART[UI_PAW], vec2(x, 108), 1, 0,
                     color_faded(COLOR_WHITE, i == page ? 1 : 0.3f));
    }

    ShortText prompt = format_text("%s to go on", run->device == DEVICE_POINTER
                                                      ? click_name(run->profile)
                                                      : run_button_name(run, BUTTON_ACTION));
    draw_text(list, &FONT_SMALL, prompt.text, vec2(CENTRE_X, 84), 0.5f, COLOR_MUTED);
}

void story_draw(const Campaign *campaign, const Run *run, DrawList *list) {
    const Story *story = story_of(campaign);
    /* The very first page is there at once. */
    bool first = campaign->state == CAMPAIGN_OPENING && campaign->page == 0;
    int clock = campaign->clock + (first ? APPEAR_TICKS : 0);
    const Picture *picture = &story->sheet->pictures[campaign->page];
    draw_night(list, run->ticks);
    if (campaign->finished) {
        /* The results need the middle of the screen. */
        draw_picture(list, picture, vec2(CENTRE_X, 408), 0.7f, 0, COLOR_WHITE);
        return;
    }

    Quad frame = quad_of(&UI_ART[UI_PANEL], vec2(CENTRE_X, 268));
    frame.size = vec2(306, 276);
    draw_quad(list, frame);
    for (int i = 0; i < 2; i++) {
        float shown = progress_of(clock - i * LINE_DELAY_TICKS, APPEAR_TICKS);
        draw_text(list, &FONT_MEDIUM, story->lines[campaign->page][i],
                  vec2(CENTRE_X, 187 - 24 * (float)i), 0.5f,
                  color_faded(i ? COLOR_GOLD : COLOR_WHITE, shown));
    }
    draw_footer(run, story, campaign->page, list);
    draw_picture(list, picture, vec2(CENTRE_X, 302), 1, 0,
                 color_faded(COLOR_WHITE, progress_of(clock, APPEAR_TICKS)));
}
