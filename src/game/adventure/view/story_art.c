#include "game/adventure/view/story_art.h"

#include "game/adventure/view/paint.h"

#define PAIR_SCALE 0.78f

static const Picture SCENES[STORY_SCENE_COUNT][PAGE_SIZE_COUNT] = {
    [STORY_THEFT] = {{"art/story/opening-1", {308, 198}}, {"art/story/opening-1", {574, 369}}},
    [STORY_MOON] = {{"art/story/opening-2", {308, 198}}, {"art/story/opening-2", {574, 369}}},
    [STORY_LEAP] = {{"art/story/opening-3", {308, 198}}, {"art/story/opening-3", {574, 369}}},
    [STORY_BURST] = {{"art/story/ending-1", {308, 198}}, {"art/story/ending-1", {574, 369}}},
    [STORY_ENDINGS + CAT_TABBY] = {{"art/story/tabby-ending", {308, 198}},
                                   {"art/story/tabby-ending", {574, 369}}},
    [STORY_ENDINGS + CAT_PEPPER] = {{"art/story/pepper-ending", {308, 198}},
                                    {"art/story/pepper-ending", {574, 369}}},
    [STORY_ENDINGS + CAT_BISCUIT] = {{"art/story/biscuit-ending", {308, 198}},
                                     {"art/story/biscuit-ending", {574, 369}}},
};

/* A large picture takes much memory, so each is a sheet by itself. */
static const Sheet SCENE_SHEETS[STORY_SCENE_COUNT][PAGE_SIZE_COUNT] = {
    {{&SCENES[0][PAGE_NARROW], 1}, {&SCENES[0][PAGE_WIDE], 1}},
    {{&SCENES[1][PAGE_NARROW], 1}, {&SCENES[1][PAGE_WIDE], 1}},
    {{&SCENES[2][PAGE_NARROW], 1}, {&SCENES[2][PAGE_WIDE], 1}},
    {{&SCENES[3][PAGE_NARROW], 1}, {&SCENES[3][PAGE_WIDE], 1}},
    {{&SCENES[4][PAGE_NARROW], 1}, {&SCENES[4][PAGE_WIDE], 1}},
    {{&SCENES[5][PAGE_NARROW], 1}, {&SCENES[5][PAGE_WIDE], 1}},
    {{&SCENES[6][PAGE_NARROW], 1}, {&SCENES[6][PAGE_WIDE], 1}},
};

enum { FIGURE_LEAPING, FIGURE_RIDING, FIGURE_COUNT };

/* The cats that go over two of the scenes. Their sizes and places are for the wide page. */
static const Picture FIGURES[CAT_COUNT][FIGURE_COUNT] = {
    [CAT_TABBY] = {{"art/story/tabby-leap", {328, 266.5f}}, {"art/story/tabby-hero", {223, 223}}},
    [CAT_PEPPER] = {{"art/story/pepper-leap", {328, 266.5f}},
                    {"art/story/pepper-hero", {223, 223}}},
    [CAT_BISCUIT] = {{"art/story/biscuit-leap", {328, 266.5f}},
                     {"art/story/biscuit-hero", {223, 223}}},
};

static const Sheet FIGURE_SHEETS[CAT_COUNT] = {{FIGURES[CAT_TABBY], FIGURE_COUNT},
                                               {FIGURES[CAT_PEPPER], FIGURE_COUNT},
                                               {FIGURES[CAT_BISCUIT], FIGURE_COUNT}};

static const struct {
    Vec2 alone, paired[MAX_PLAYERS];
    float rotation;
} PLACES[FIGURE_COUNT] = {
    [FIGURE_LEAPING] = {.alone = {10, 45}, .paired = {{-72, 62}, {72, -18}}},
    [FIGURE_RIDING] = {.alone = {22, 46}, .paired = {{2, 78}, {78, -48}}, .rotation = 10},
};

static int count_figures(StoryPicture picture) {
    bool shows_cats = picture.scene == STORY_LEAP || picture.scene == STORY_BURST;
    return shows_cats ? picture.cats->count : 0;
}

void story_picture_name_sheets(StoryPicture picture, DrawList *list,
                               void (*name)(DrawList *, const Sheet *)) {
    name(list, &SCENE_SHEETS[picture.scene][picture.size]);
    for (int i = 0; i < count_figures(picture); i++) {
        name(list, &FIGURE_SHEETS[picture.cats->all[i].id]);
    }
}

void story_picture_draw(StoryPicture picture, DrawList *list, Vec2 centre, float max_width,
                        float rotation, Color color) {
    const Picture *sizes = SCENES[picture.scene];
    float width = float_min(max_width, sizes[picture.size].size.x);
    draw_picture(list, &sizes[picture.size], centre, width / sizes[picture.size].size.x, rotation,
                 color);

    float scale = width / sizes[PAGE_WIDE].size.x;
    int figure = picture.scene == STORY_LEAP ? FIGURE_LEAPING : FIGURE_RIDING;
    for (int i = 0; i < count_figures(picture); i++) {
        bool paired = picture.cats->count > 1;
        Vec2 place = paired ? PLACES[figure].paired[i] : PLACES[figure].alone;
        draw_picture(list, &FIGURES[picture.cats->all[i].id][figure],
                     vec2_add(centre, vec2_turn(vec2_scale(place, scale), rotation)),
                     scale * (paired ? PAIR_SCALE : 1), rotation + PLACES[figure].rotation, color);
    }
}
