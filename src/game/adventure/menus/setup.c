/* The page before an Adventure: a difficulty, and the way to Practice. */
#include "game/adventure/menus/scenes.h"

#include "game/adventure/view/art.h"
#include "game/adventure/view/story.h"
#include "game/core/game.h"
#include "game/ui/form.h"
#include "game/ui/page.h"
#include "game/ui/text_format.h"

#define ROW_SIZE ((Vec2){264, 84})

typedef struct Choice {
    const char *lines[2];
    int mascot;
} Choice;

static const Choice CHOICES[DIFFICULTY_COUNT] = {
    {{"Slower bullets and wide gaps.", "A good first flight."}, ART_PUG},
    {{"The dogs mean it.", "Keep a bomb in reserve."}, ART_COLLIE_1},
    {{"Every dog fires, and every", "boss has another trick."}, ART_DOBERMAN_1}};

static void start(MenuItem *item) {
    Game *game = game_of(form_scene(item));
    game->profile.settings.difficulty = (Difficulty)item->tag;
    game->cues.requests |= REQUEST_SAVE_SETTINGS;
    game_launch(game,
                (Start){.mode = MODE_ADVENTURE, .difficulty = (Difficulty)item->tag, .stage = 1});
}

static void practise(MenuItem *item) {
    scene_push(form_scene(item)->manager, "practice");
}

static void resume(MenuItem *item) {
    game_continue(game_of(form_scene(item)), MODE_ADVENTURE);
}

static void add_footer(Form *form) {
    const SavedGame *saved = &game_of(form->scene)->profile.saved[MODE_ADVENTURE];
    if (saved->waiting) {
        form->menu.focus = form_add_button(form, "Continue", vec2(92, 82), 126, resume);
        text_add(form->scene->root, &FONT_SMALL, format_saved_game(saved).text, vec2(92, 54), 0.5f,
                 COLOR_MUTED);
    }
    form_add_button(form, "Practice", vec2(saved->waiting ? 228 : 160, 82), 126, practise);
}

static MenuItem *add_choice(Form *form, Difficulty difficulty) {
    const Choice *choice = &CHOICES[difficulty];
    MenuItem *row = form_add_row(form, vec2(160, 346 - 94 * (float)difficulty), ROW_SIZE, start);
    row->tag = (int)difficulty;
    text_add(row->node, &FONT_MEDIUM, DIFFICULTY_TITLES[difficulty], vec2(66, 63), 0, COLOR_GOLD);
    text_add(row->node, &FONT_SMALL, choice->lines[0], vec2(66, 39), 0, COLOR_WHITE);
    text_add(row->node, &FONT_SMALL, choice->lines[1], vec2(66, 21), 0, COLOR_WHITE);

    const Records *records = &game_of(form->scene)->profile.records;
    const Board *board =
        &records->boards[board_for(&(Start){.mode = MODE_ADVENTURE, .difficulty = difficulty})];
    if (board->count > 0) {
        ShortText best = format_text("Best %s", format_score(board->records[0].score).text);
        text_add(row->node, &FONT_SMALL, best.text, vec2(254, 63), 1, COLOR_MUTED);
    }
    sprite_add(form->scene->root, FORM_Z + 1, &ADVENTURE_ART[choice->mascot],
               vec2(62, row->node->position.y));
    return row;
}

static void enter(Scene *scene) {
    Form *form = scene->state;
    page_add(scene, "Adventure");
    text_add(scene->root, &FONT_SMALL, "Five stages to the moon. How hard a flight?",
             vec2(160, 410), 0.5f, COLOR_MUTED);
    form_init(form, scene, &game_of(scene)->cues);
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        MenuItem *row = add_choice(form, difficulty);
        if (difficulty == game_of(scene)->profile.settings.difficulty) {
            form->menu.focus = row;
        }
    }
    add_footer(form);
    form_add_back(form);
}

static void draw(const Scene *scene, DrawList *list) {
    page_draw(scene, list);
    draw_use_sheet(list, &ADVENTURE_SHEET);
    if (scene == scene_manager_top(scene->manager)) {
        story_expect_opening(list);
    }
}

const SceneType ADVENTURE_SETUP_SCENE = {
    .name = "adventure-setup",
    .state_size = sizeof(Form),
    .world_size = {.nodes = FORM_NODES, .actions = FORM_ACTIONS},
    .enter = enter,
    .input = form_scene_input,
    .draw = draw};
