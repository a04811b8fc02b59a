#include "game/adventure/view/story.h"

#include "engine/memory.h"
#include "game/adventure/view/card_art.h"
#include "game/adventure/view/paint.h"
#include "game/adventure/view/parade.h"
#include "game/input/button_names.h"
#include "game/ui/art.h"
#include "game/ui/shapes.h"
#include "game/ui/text_format.h"

#define NIGHT_COLOR ((Color){18, 16, 56, 255})
#define DUSK_COLOR ((Color){70, 48, 160, 255})
#define MIN_WIDE_WIDTH 440.0f /* the longest line fits in large letters */
#define MIN_KEEPSAKE_WIDTH 700.0f
#define STAR_SPACING 9.0f
#define FISH_SPACING 34.0f

enum { LINE_DELAY_TICKS = 40, APPEAR_TICKS = 16, FISH_WRAP = 800 };

typedef enum PageSize { PAGE_NARROW, PAGE_WIDE, PAGE_SIZE_COUNT } PageSize;

typedef struct Page {
    const char *lines[2];
    Color glow;       /* low in the sky behind it */
    float fish_speed; /* of those that rise or rain behind it; 0 for none */
} Page;

/* The opening, and then the ending. */
static const Page PAGES[OPENING_PAGES + ENDING_PAGES] = {
    {{"One night, Dr. Dog stole", "every fish in town."}, {40, 96, 110, 255}, .fish_speed = 46},
    {{"He took them to the moon.", "He even took breakfast."}, {84, 48, 124, 255}},
    {{"That was a mistake.", "One cat had not yet eaten."}, {128, 52, 100, 255}},
    {{"The laboratory went pop,", "and it rained fish for a week."},
     {44, 76, 160, 255},
     .fish_speed = -90},
    {{"There was enough for everyone.", "Yes, even for him."},
     {132, 60, 100, 255},
     .fish_speed = -40},
    {{"Thank you for playing!", "The End"}, {255, 170, 150, 255}, .fish_speed = -40},
};

static const Picture ART[][PAGE_SIZE_COUNT] = {
    {{"art/story/opening-1", {308, 198}}, {"art/story/opening-1", {574, 369}}},
    {{"art/story/opening-2", {308, 198}}, {"art/story/opening-2", {574, 369}}},
    {{"art/story/opening-3", {308, 198}}, {"art/story/opening-3", {574, 369}}},
    {{"art/story/ending-1", {308, 198}}, {"art/story/ending-1", {574, 369}}},
    {{"art/story/ending-2", {308, 198}}, {"art/story/ending-2", {574, 369}}},
};

/* A large picture takes much memory, so each is a sheet by itself. */
static const Sheet SHEETS[COUNT_OF(ART)][PAGE_SIZE_COUNT] = {
    {{&ART[0][PAGE_NARROW], 1}, {&ART[0][PAGE_WIDE], 1}},
    {{&ART[1][PAGE_NARROW], 1}, {&ART[1][PAGE_WIDE], 1}},
    {{&ART[2][PAGE_NARROW], 1}, {&ART[2][PAGE_WIDE], 1}},
    {{&ART[3][PAGE_NARROW], 1}, {&ART[3][PAGE_WIDE], 1}},
    {{&ART[4][PAGE_NARROW], 1}, {&ART[4][PAGE_WIDE], 1}},
};

static const Picture GLOW = {"art/story/glow", {16, 128}};
static const Sheet SKY_SHEET = {&GLOW, 1};

static const struct {
    const Font *font;
    float picture_y, words_y, line_height;
} LAYOUTS[PAGE_SIZE_COUNT] = {
    [PAGE_NARROW] = {&FONT_MEDIUM, .picture_y = 296, .words_y = 168, .line_height = 26},
    [PAGE_WIDE] = {&FONT_LARGE, .picture_y = 287, .words_y = 82, .line_height = 32},
};

static PageSize page_size(const DrawList *list) {
    return list->visible.width >= MIN_WIDE_WIDTH ? PAGE_WIDE : PAGE_NARROW;
}

static bool has_room_for_keepsakes(const DrawList *list) {
    return list->visible.width >= MIN_KEEPSAKE_WIDTH;
}

static int page_index(const Campaign *campaign) {
    return campaign->page + (campaign->state == CAMPAIGN_ENDING ? OPENING_PAGES : 0);
}

static const Sheet *sheet_of(int index, const DrawList *list) {
    return index < COUNT_OF(SHEETS) ? &SHEETS[index][page_size(list)] : &PARADE_SHEET;
}

void story_use_sheets(const Campaign *campaign, DrawList *list) {
    int index = page_index(campaign);
    draw_use_sheet(list, &SKY_SHEET);
    draw_use_sheet(list, &CARD_SHEET);
    draw_use_sheet(list, sheet_of(index, list));
    if (campaign_shows_parade(campaign)) {
        for (int i = OPENING_PAGES; i < index && has_room_for_keepsakes(list); i++) {
            draw_use_sheet(list, &SHEETS[i][PAGE_NARROW]);
        }
    } else if (index + 1 != OPENING_PAGES) {
        draw_expect_sheet(list, sheet_of(index + 1, list));
    }
}

static void expect_page(int index, DrawList *list) {
    draw_expect_sheet(list, sheet_of(index, list));
    draw_expect_sheet(list, &SKY_SHEET);
    draw_expect_sheet(list, &CARD_SHEET);
}

void story_expect_opening(DrawList *list) {
    expect_page(0, list);
}

void story_expect_ending(DrawList *list) {
    expect_page(OPENING_PAGES, list);
}

static void draw_sky(DrawList *list, Color color, Color glow, float seconds) {
    Rect sky = list->visible;
    draw_filled_rect(list, sky, color);
    for (int i = 0; (float)i * STAR_SPACING < sky.width; i++) {
        /* None is so low as to be taken for punctuation. */
        float y = 200 + (sky.y + sky.height - 200) * (float)(i * i * 37 % 101) / 100;
        draw_picture(list, &UI_ART[UI_STAR], vec2(sky.x + (float)i * STAR_SPACING, y),
                     0.3f + 0.15f * (float)(i % 3), 0,
                     color_faded(COLOR_WHITE, 0.5f + 0.3f * sinf(2 * seconds + (float)i)));
    }
    draw_quad(
        list,
        (Quad){&GLOW, {CENTRE_X, SCREEN_HEIGHT / 2}, {sky.width + 80, sky.height + 8}, 0, glow});
}

/* They fade before they come down to `floor`, so that none swims behind the words. */
static void draw_fish(DrawList *list, float speed, float seconds, float floor) {
    for (int i = 0; speed != 0 && (float)i * FISH_SPACING < list->visible.width; i++) {
        float size = 0.55f + 0.15f * (float)(i * 7 % 4);
        float way = fmodf((float)(i * i * 131) + fabsf(speed) * size * seconds, FISH_WRAP);
        float sway = sinf(2 * seconds + (float)i);
        Vec2 place = {list->visible.x + ((float)i + 0.5f) * FISH_SPACING + 6 * sway,
                      speed > 0 ? way : FISH_WRAP - way};
        draw_picture(list, &CARD_ART[CARD_FISH], place, size, 14 * sway + (speed > 0 ? -90.0f : 90),
                     color_faded(fish_color(i), (place.y - floor) / 50));
    }
}

static void draw_words(DrawList *list, const Page *page, float y, int clock) {
    PageSize size = page_size(list);
    for (int i = 0; i < 2; i++) {
        float shown = progress_of(clock - i * LINE_DELAY_TICKS, APPEAR_TICKS);
        draw_text(list, LAYOUTS[size].font, page->lines[i],
                  vec2(CENTRE_X, y - LAYOUTS[size].line_height * (float)i), 0.5f,
                  color_faded(i ? COLOR_GOLD : COLOR_WHITE, shown));
    }
}

static void draw_footer(const Campaign *campaign, const Run *run, DrawList *list) {
    int count = campaign->state == CAMPAIGN_OPENING ? OPENING_PAGES : ENDING_PAGES;
    for (int i = 0; i < count; i++) {
        draw_picture(list, &UI_ART[UI_PAW], vec2(CENTRE_X - 18 * (float)(count - i), 18), 1, 0,
                     color_faded(COLOR_WHITE, i == campaign->page ? 1 : 0.3f));
    }
    ShortText prompt = format_text("%s to go on", run->device == DEVICE_POINTER
                                                      ? click_name(run->profile)
                                                      : run_button_name(run, BUTTON_ACTION));
    draw_text(list, &FONT_SMALL, prompt.text, vec2(CENTRE_X, 18), 0, COLOR_WHITE);
}

static void draw_page(const Campaign *campaign, DrawList *list, float seconds) {
    int index = page_index(campaign);
    PageSize size = page_size(list);
    const Picture *picture = &ART[index][size];
    /* The very first page is there at once. */
    int clock = campaign->clock + (index == 0 ? APPEAR_TICKS : 0);
    draw_fish(list, PAGES[index].fish_speed, seconds, LAYOUTS[size].words_y + 24);
    draw_picture(list, picture, vec2(CENTRE_X, LAYOUTS[size].picture_y),
                 float_min((list->visible.width - 12) / picture->size.x, 1), 0,
                 color_faded(COLOR_WHITE, progress_of(clock, APPEAR_TICKS)));
    draw_words(list, &PAGES[index], LAYOUTS[size].words_y, clock);
}

/* The ending's two pictures hang beside the results. */
static void draw_keepsakes(DrawList *list, float seconds) {
    float room = float_min(-list->visible.x, 300);
    for (int i = 0; i < 2; i++) {
        const Picture *picture = &ART[OPENING_PAGES + i][PAGE_NARROW];
        float side = i ? 1 : -1;
        draw_picture(list, picture, vec2(CENTRE_X + side * (CENTRE_X + room / 2), 280),
                     (room - 30) / picture->size.x, 4 * side + sinf(seconds + (float)i),
                     COLOR_WHITE);
    }
}

void story_draw(const Campaign *campaign, const Run *run, DrawList *list) {
    const Page *page = &PAGES[page_index(campaign)];
    float seconds = ((float)run->ticks + list->blend) * TICK_SECONDS;
    list->pose.wide = true;
    draw_sky(list, campaign_shows_parade(campaign) ? DUSK_COLOR : NIGHT_COLOR, page->glow, seconds);
    if (campaign_shows_parade(campaign)) {
        draw_fish(list, page->fish_speed, seconds, 60);
        parade_draw(list, campaign->start.stages,
                    ((float)campaign->clock + list->blend) * TICK_SECONDS, campaign->finished);
    } else {
        draw_page(campaign, list, seconds);
    }
    if (campaign_shows_parade(campaign) && !campaign->finished) {
        draw_words(list, page, 404, campaign->clock);
    }
    if (!campaign->finished) {
        draw_footer(campaign, run, list);
    } else if (has_room_for_keepsakes(list)) {
        draw_keepsakes(list, seconds);
    }
    list->pose.wide = false;
}
