#include "engine/memory.h"
#include "game/core/game.h"
#include "game/menus/scenes.h"
#include "game/ui/page.h"
#include "game/ui/text_format.h"

enum { CARD_ADVENTURE, CARD_ROOFTOPS };

static const Picture CARDS[] = {
    /* file, {width, height} in points */
    [CARD_ADVENTURE] = {"art/extras/adventure", {256, 96}},
    [CARD_ROOFTOPS] = {"art/extras/rooftops", {256, 96}},
};

static const Sheet CARD_SHEET = {CARDS, COUNT_OF(CARDS)};

static void open_adventure(MenuItem *item) {
    scene_push(form_scene(item)->manager, "adventure-setup");
}

static void open_rooftops(MenuItem *item) {
    scene_push(form_scene(item)->manager, "rooftop-setup");
}

static void resume(MenuItem *item) {
    game_continue(game_of(form_scene(item)), (ModeId)item->tag);
}

static void add_continue(Form *form, ModeId mode, float y) {
    const SavedGame *saved = &game_of(form->scene)->profile.saved[mode];
    if (saved->waiting) {
        MenuItem *row = form_add_row(form, vec2(160, y), vec2(268, 30), resume);
        row->tag = (int)mode;
        text_add(row->node, &FONT_MEDIUM, "Continue", vec2(18, 15), 0, COLOR_GOLD);
        text_add(row->node, &FONT_SMALL, format_saved_game(saved).text, vec2(254, 15), 1,
                 COLOR_WHITE);
    }
}

/* A strip with the card on it and the best score beneath. */
static Node *add_card(Form *form, ModeId mode, const Picture *picture, float y,
                      MenuCallback activate) {
    Node *strip = form_add_row(form, vec2(160, y), vec2(268, 128), activate)->node;
    Node *card = sprite_add(strip, 0, picture, vec2(134, 74));
    text_add(card, &FONT_MEDIUM, MODE_TITLES[mode], vec2(12, 72), 0, COLOR_GOLD);

    ShortText line = format_best(&game_of(form->scene)->profile.records, mode);
    text_add(strip, &FONT_SMALL, line.text, vec2(134, 13), 0.5f, COLOR_MUTED);
    add_continue(form, mode, y - 82);
    return card;
}

static void describe(Node *card, const char *first_line, const char *second_line) {
    text_add(card, &FONT_SMALL, first_line, vec2(12, 44), 0, COLOR_WHITE);
    text_add(card, &FONT_SMALL, second_line, vec2(12, 29), 0, COLOR_WHITE);
}

static void enter(Scene *scene) {
    Form *form = scene->state;
    page_add(scene, "Extra Modes");
    form_init(form, scene, &game_of(scene)->cues);
    describe(add_card(form, MODE_ADVENTURE, &CARDS[CARD_ADVENTURE], 330, open_adventure),
             "Five stages and bosses,", "from home to the moon");
    describe(add_card(form, MODE_ROOFTOPS, &CARDS[CARD_ROOFTOPS], 154, open_rooftops),
             "One button: jump, glide,", "bounce and slide");
    form_add_back(form);
}

static void draw(const Scene *scene, DrawList *list) {
    page_draw(scene, list);
    draw_use_sheet(list, &CARD_SHEET);
}

const SceneType EXTRA_MODES_SCENE = {.name = "extra-modes",
                                     .state_size = sizeof(Form),
                                     .world_size = {.nodes = FORM_NODES, .actions = FORM_ACTIONS},
                                     .enter = enter,
                                     .input = form_scene_input,
                                     .draw = draw};
