/* The scenes that start a mode by its name, and the dialog that asks before a new game replaces the
 * saved one. */
#include "game/art/night_sky.h"
#include "game/play/autosave.h"
#include "game/play/scenes.h"
#include "game/ui/form.h"
#include "game/ui/page.h"
#include "game/ui/text_format.h"
#include <string.h>

static void launch_named_mode(Scene *scene) {
    Game *game = game_of(scene);
    Launch launch = game->launch;
    Word name = {scene->type->name, strlen(scene->type->name)};
    launch.mode = (ModeId)word_find(name, MODE_WORDS, MODE_COUNT);
    night_sky_add(scene->root, 0, 0);
    game_launch(game, launch);
}

const SceneType CLASSIC_SCENE = {.name = "classic",
                                 .world_size = {.nodes = 1},
                                 .enter = launch_named_mode,
                                 .draw = page_draw,
                                 .uncovered = page_leave};

const SceneType ADVENTURE_SCENE = {.name = "adventure",
                                   .world_size = {.nodes = 1},
                                   .enter = launch_named_mode,
                                   .draw = page_draw,
                                   .uncovered = page_leave};

const SceneType ROOFTOPS_SCENE = {.name = "rooftops",
                                  .world_size = {.nodes = 1},
                                  .enter = launch_named_mode,
                                  .draw = page_draw,
                                  .uncovered = page_leave};

static void keep_waiting_game(MenuItem *item) {
    page_leave(form_scene(item));
}

static void start_new_game(MenuItem *item) {
    game_start(game_of(form_scene(item)));
}

static void enter_replace_game(Scene *scene) {
    Form *form = scene->state;
    ShortText waiting = autosave_describe(&game_of(scene)->profile.saved);
    dialog_add(scene, vec2(160, 250), vec2(272, 156));
    text_add(scene->root, &FONT_MEDIUM, "Start a new game?", vec2(160, 298), 0.5f, COLOR_GOLD);
    text_add(scene->root, &FONT_SMALL, "It takes the place of the one in progress:", vec2(160, 270),
             0.5f, COLOR_MUTED);
    text_add(scene->root, &FONT_SMALL, waiting.text, vec2(160, 252), 0.5f, COLOR_WHITE);

    form_init(form, scene, &game_of(scene)->cues);
    form->back = form_add_button(form, "Keep it", vec2(100, 210), 106, keep_waiting_game);
    form_add_button(form, "Start new", vec2(220, 210), 106, start_new_game);
}

const SceneType REPLACE_GAME_SCENE = {.name = "replace-game",
                                      .state_size = sizeof(Form),
                                      .world_size = {.nodes = FORM_NODES, .actions = FORM_ACTIONS},
                                      .cover = COVER_FREEZES,
                                      .enter = enter_replace_game,
                                      .input = form_scene_input};
