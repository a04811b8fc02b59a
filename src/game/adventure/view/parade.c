#include "game/adventure/view/parade.h"

#include "engine/memory.h"
#include "game/adventure/view/paint.h"
#include "game/ui/art.h"
#include "game/ui/shapes.h"

#define QUAY_Y 92.0f /* where the wheels touch */
#define ACT_SPACING 176.0f
#define SPEED 92.0f
#define SMALL_SCALE 0.43f /* so that the tallest act passes under the results */
#define STREET_COLOR ((Color){196, 140, 150, 255})
#define KERB_COLOR ((Color){240, 200, 180, 255})
#define WALL_COLOR ((Color){58, 36, 92, 255})

enum { TOWN, BUNTING, FLOAT, WHEEL, HEROES, FIRST_DOG = HEROES + CAT_COUNT };

/* What follows FIRST_DOG for each stage. */
enum { SMALL_DOG, SWARMER, MIDBOSS, BODY, HEAD, PICTURES_PER_STAGE };

/* The cast's own pictures, at the sizes of the parade. */
static const Picture ART[FIRST_DOG + ADVENTURE_STAGES * PICTURES_PER_STAGE] = {
    [TOWN] = {"art/story/town", {400, 150}},
    [BUNTING] = {"art/story/bunting", {200, 44}},
    [FLOAT] = {"art/story/float", {150, 46}},
    [WHEEL] = {"art/story/wheel", {30, 30}},

    [HEROES] = {"art/story/tabby-hero", {170, 170}},
    {"art/story/pepper-hero", {170, 170}},
    {"art/story/biscuit-hero", {170, 170}},

    {"art/harbour/sailor-1", {47.6f, 47.6f}},
    {"art/harbour/pirate-1", {39.2f, 39.2f}},
    {"art/harbour/midboss-1", {112, 100.8f}},
    {"art/harbour/boss-body", {168, 92.4f}},
    {"art/harbour/boss-head", {84, 84}},

    {"art/storm/aviator-1", {50.4f, 47.6f}},
    {"art/storm/raincoat-1", {39.2f, 39.2f}},
    {"art/storm/midboss-1", {100.8f, 112}},
    {"art/storm/boss-body", {138, 101.2f}},
    {"art/storm/boss-head", {96.6f, 92}},

    {"art/factory/baker-1", {39.2f, 42}},
    {"art/factory/builder-1", {47.6f, 47.6f}},
    {"art/factory/midboss-1", {112, 112}},
    {"art/factory/boss-body", {52, 52}},
    {"art/factory/boss-head", {83.2f, 93.6f}},

    {"art/orbit/cadet-1", {47.6f, 50.4f}},
    {"art/orbit/rocket-pup-1", {42, 44.8f}},
    {"art/orbit/midboss-1", {100.8f, 100.8f}},
    {"art/orbit/boss-body", {120, 110}},
    {"art/orbit/boss-head", {90, 90}},

    {"art/lab/intern-1", {47.6f, 50.4f}},
    {"art/lab/robo-pup-1", {42, 42}},
    {"art/lab/midboss-1", {100.8f, 100.8f}},
    {"art/lab/boss-body", {134.4f, 120}},
    {"art/lab/boss-head-hurt", {81.6f, 79.2f}},
};

const Sheet PARADE_SHEET = {ART, COUNT_OF(ART)};

/* How far above the float's deck each boss has the middle of its body and of its head. */
static const struct {
    float body, head;
    int segments; /* how many bodies lie side by side */
} BUILDS[ADVENTURE_STAGES] = {{46, 88, 1}, {46, 90, 1}, {26, 84, 4}, {50, 94, 1}, {54, 118, 1}};

static void draw_across(DrawList *list, const Picture *tile, Rect view, float y) {
    float width = tile->size.x - 1; /* they overlap, so that no crack opens */
    for (int i = (int)floorf(view.x / width); (float)i * width < view.x + view.width; i++) {
        draw_quad(list, quad_of(tile, vec2(((float)i + 0.5f) * width, y)));
    }
}

static void draw_boss(DrawList *list, int stage, float x, float seconds) {
    const Picture *art = &ART[FIRST_DOG + stage * PICTURES_PER_STAGE];
    float beat = 4 * seconds + (float)stage;
    float deck = QUAY_Y + 44 + fabsf(sinf(beat));
    for (int i = 0; i < BUILDS[stage].segments; i++) {
        float along = 32 * ((float)i - (float)(BUILDS[stage].segments - 1) / 2);
        float lift = BUILDS[stage].body - 4 + 2 * sinf(2 * beat + (float)i);
        draw_quad(list, quad_of(&art[BODY], vec2(x + along, deck + lift)));
    }
    draw_picture(list, &art[HEAD], vec2(x, deck + BUILDS[stage].head + 2 * sinf(2 * beat)), 1,
                 6 * sinf(beat), COLOR_WHITE);
    draw_quad(list, quad_of(&ART[FLOAT], vec2(x, deck - 15)));
    for (int side = -1; side <= 1; side += 2) {
        draw_picture(list, &ART[WHEEL], vec2(x + 46 * (float)side, QUAY_Y + 12), 1, 360 * seconds,
                     COLOR_WHITE);
    }
}

/* The stage's small dogs hop along beneath it. */
static void draw_midboss(DrawList *list, int stage, float x, float seconds) {
    const Picture *art = &ART[FIRST_DOG + stage * PICTURES_PER_STAGE];
    draw_picture(list, &art[MIDBOSS], vec2(x, QUAY_Y + 122 + 7 * sinf(3 * seconds + (float)stage)),
                 1, 5 * sinf(2 * seconds), COLOR_WHITE);
    for (int i = 0; i < 3; i++) {
        float hop = sinf(5 * seconds + (float)i);
        draw_picture(list, &art[i == 1 ? SWARMER : SMALL_DOG],
                     vec2(x + 48 * (float)(i - 1), QUAY_Y + 22 + 14 * fabsf(hop)), 1, 8 * hop,
                     COLOR_WHITE);
    }
}

static void draw_heroes(DrawList *list, const Cats *cats, float x, float seconds) {
    static const Vec2 PAIRED[MAX_PLAYERS] = {{36, 132}, {-34, 60}};
    for (int i = 0; i < cats->count; i++) {
        Vec2 place = cats->count > 1 ? PAIRED[i] : vec2(0, 96);
        float beat = 3 * seconds + (float)i;
        draw_picture(list, &ART[HEROES + cats->all[i].id],
                     vec2(x + place.x, QUAY_Y + place.y + 10 * sinf(beat)),
                     cats->count > 1 ? 0.72f : 1, 5 * cosf(beat), COLOR_WHITE);
    }
}

/* Act 0 is the cats, and then come each stage's mid-boss and boss. */
static void draw_act(DrawList *list, const Cats *cats, int act, float x, float seconds) {
    if (act == 0) {
        draw_heroes(list, cats, x, seconds);
    } else if (act % 2) {
        draw_midboss(list, (act - 1) / 2, x, seconds);
    } else {
        draw_boss(list, (act - 1) / 2, x, seconds);
    }
}

static const char *name_of(const Campaign *campaign, int act) {
    if (act == 0) {
        return campaign->battle.cats.count > 1 ? "Two Full Cats" : "One Full Cat";
    }
    const Stage *stage = campaign->start.stages[(act - 1) / 2];
    const Wave *wave = act % 2 ? stage->waves : stage_last_wave(stage);
    while (!wave->boss) {
        wave++;
    }
    return wave->boss->name;
}

/* They go to the right, as the cat's fish faces. With `named`, it draws the acts'
 * names instead: a second pass saves draw calls. */
static void draw_acts(DrawList *list, const Campaign *campaign, Rect view, float seconds,
                      bool named) {
    enum { ACTS = 1 + 2 * ADVENTURE_STAGES };
    float lead = CENTRE_X - 60 + SPEED * seconds;
    int first = (int)float_max((lead - view.x - view.width) / ACT_SPACING, 0);
    for (int i = first; lead - (float)(i - 1) * ACT_SPACING > view.x; i++) {
        float x = lead - (float)i * ACT_SPACING;
        if (named) {
            draw_text(list, &FONT_MEDIUM, name_of(campaign, i % ACTS), vec2(x, QUAY_Y - 34), 0.5f,
                      i % ACTS % 2 ? COLOR_WHITE : COLOR_GOLD);
        } else {
            draw_act(list, &campaign->battle.cats, i % ACTS, x, seconds);
        }
    }
}

void parade_draw(DrawList *list, const Campaign *campaign, float seconds, bool small) {
    Rect view = list->visible;
    Pose whole = list->pose;
    draw_across(list, &ART[BUNTING], view, view.y + view.height - 20);
    if (small) {
        list->pose.scale = vec2(SMALL_SCALE, SMALL_SCALE);
        list->pose.origin.y -= (QUAY_Y - 14) * SMALL_SCALE;
        view.x /= SMALL_SCALE;
        view.width /= SMALL_SCALE;
    }
    draw_across(list, &ART[TOWN], view, QUAY_Y + 98);
    draw_filled_rect(list, (Rect){view.x, -SCREEN_HEIGHT, view.width, SCREEN_HEIGHT + QUAY_Y},
                     WALL_COLOR);
    draw_filled_rect(list, (Rect){view.x, QUAY_Y - 10, view.width, 35}, STREET_COLOR);
    draw_filled_rect(list, (Rect){view.x, QUAY_Y - 14, view.width, 5}, KERB_COLOR);
    draw_acts(list, campaign, view, seconds, false);
    if (!small) {
        draw_acts(list, campaign, view, seconds, true);
    }
    list->pose = whole;
}
