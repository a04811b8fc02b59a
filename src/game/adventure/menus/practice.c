/* Practice: any stage or boss that the player has reached, at any difficulty. */
#include "game/adventure/menus/scenes.h"

#include "game/adventure/stages/stages.h"
#include "game/core/game.h"
#include "game/ui/form.h"
#include "game/ui/page.h"
#include "game/ui/text_format.h"

#define ROW_PITCH 66.0f

enum { STAGE_COLUMN, BOSS_COLUMN, COLUMNS };

typedef struct Practice {
    Form form;
    Node *difficulty_label;
} Practice;

static void show_difficulty(Scene *scene) {
    const Practice *practice = scene->state;
    label_set_text(practice->difficulty_label,
                   DIFFICULTY_TITLES[game_of(scene)->profile.settings.difficulty]);
}

static void change_difficulty(MenuItem *item, int step) {
    Game *game = game_of(form_scene(item));
    Difficulty *difficulty = &game->profile.settings.difficulty;
    *difficulty = (Difficulty)(((int)*difficulty + step + DIFFICULTY_COUNT) % DIFFICULTY_COUNT);
    game->cues.requests |= REQUEST_SAVE_SETTINGS;
    show_difficulty(form_scene(item));
}

static void difficulty_chosen(MenuItem *item) {
    change_difficulty(item, form_step_chosen(&game_of(form_scene(item))->controls, 200));
}

static Milestone place_of(int tag) {
    return (Milestone){.stage = tag / COLUMNS + 1, .at_boss = tag % COLUMNS == BOSS_COLUMN};
}

static void start(MenuItem *item) {
    Game *game = game_of(form_scene(item));
    Milestone place = place_of(item->tag);
    game_launch(game, (Start){.mode = MODE_ADVENTURE,
                              .difficulty = game->profile.settings.difficulty,
                              .stage = place.stage,
                              .practice = true,
                              .at_boss = place.at_boss});
}

static void add_place(Form *form, int tag) {
    Milestone place = place_of(tag);
    const Stage *stage = STAGES[place.stage - 1];
    bool reached = milestone_is_reached(&game_of(form->scene)->profile.records.progress, place);
    Vec2 centre = vec2(place.at_boss ? 228 : 92, 338 - ROW_PITCH * (float)(place.stage - 1));
    MenuItem *item = form_add_row(form, centre, vec2(130, 56), start);
    item->tag = tag;
    ShortText heading = format_text("%s %d", place.at_boss ? "Boss" : "Stage", place.stage);
    const char *name = place.at_boss ? stage_last_wave(stage)->boss->name : stage->name;
    text_add(item->node, &FONT_MEDIUM, heading.text, vec2(65, 38), 0.5f, COLOR_GOLD);
    text_add(item->node, &FONT_SMALL, reached ? name : "Not reached yet", vec2(65, 16), 0.5f,
             COLOR_WHITE);
    form_enable(item, reached);
}

static void add_difficulty(Practice *practice) {
    MenuItem *row = form_add_row(&practice->form, vec2(160, 400), vec2(266, 34), difficulty_chosen);
    row->adjust = change_difficulty;
    form_use_wheel(&practice->form, row);
    text_add(row->node, &FONT_MEDIUM, "Difficulty", vec2(12, 17), 0, COLOR_WHITE);
    practice->difficulty_label =
        text_add(row->node, &FONT_MEDIUM, "", vec2(200, 17), 0.5f, COLOR_GOLD);
    sprite_add(row->node, 0, &UI_ART[UI_ARROW], vec2(152, 17))->scale.x = -1;
    sprite_add(row->node, 0, &UI_ART[UI_ARROW], vec2(248, 17));
}

static void enter(Scene *scene) {
    Practice *practice = scene->state;
    page_add(scene, "Practice");
    form_init(&practice->form, scene, &game_of(scene)->cues);
    for (int tag = 0; tag < COLUMNS * ADVENTURE_STAGES; tag++) {
        add_place(&practice->form, tag);
    }
    add_difficulty(practice);
    show_difficulty(scene);
    form_add_back(&practice->form);
    game_of(scene)->cues.music = MUSIC_THEME;
}

const SceneType PRACTICE_SCENE = {.name = "practice",
                                  .state_size = sizeof(Practice),
                                  .world_size = {.nodes = FORM_NODES, .actions = FORM_ACTIONS},
                                  .enter = enter,
                                  .input = form_scene_input,
                                  .draw = page_draw};
