#include "game/play/scenes.h"
#include "game/ui/form.h"
#include "game/ui/page.h"

#define BUTTON_WIDTH 140.0f

static void resume(MenuItem *item) {
    scene_swap(form_scene(item)->manager, "count-in");
}

static void restart(MenuItem *item) {
    play_again(game_of(form_scene(item)));
}

static void open_options(MenuItem *item) {
    scene_push(form_scene(item)->manager, "options");
}

static void go_to_menu(MenuItem *item) {
    scene_replace_all(form_scene(item)->manager, "menu");
}

static const char *save_note(const Game *game) {
    const Run *run = game->run;
    if (!run->launch.saved || !game->profile.saved.waiting) {
        return "Leaving ends this game";
    }
    return run->launch.mode == MODE_CLASSIC ? "Saved here, for Continue"
                                            : "Saved at the start of this stage";
}

static void enter(Scene *scene) {
    Form *form = scene->state;
    Game *game = game_of(scene);
    dialog_add(scene, vec2(160, 250), vec2(200, 244));
    text_add(scene->root, &FONT_LARGE, "Paused", vec2(160, 340), 0.5f, COLOR_GOLD);
    text_add(scene->root, &FONT_SMALL, save_note(game), vec2(160, 153), 0.5f, COLOR_MUTED);

    form_init(form, scene, &game_of(scene)->cues);
    form->back = form_add_button(form, "Resume", vec2(160, 298), BUTTON_WIDTH, resume);
    form_add_button(form, "Restart", vec2(160, 260), BUTTON_WIDTH, restart);
    form_add_button(form, "Options", vec2(160, 222), BUTTON_WIDTH, open_options);
    form_add_button(form, "Menu", vec2(160, 184), BUTTON_WIDTH, go_to_menu);
    game->cues.stops_sounds = true;
    cue_sound(&game->cues, SOUND_PAUSE);
}

static void input(Scene *scene, const InputEvent *event) {
    Form *form = scene->state;
    if (!form_input(form, event) && input_pressed(event, BUTTON_PAUSE)) {
        resume(form->back);
    }
}

const SceneType PAUSE_SCENE = {.name = "pause",
                               .state_size = sizeof(Form),
                               .world_size = {.nodes = FORM_NODES, .actions = FORM_ACTIONS},
                               .cover = COVER_FREEZES,
                               .enter = enter,
                               .input = input,
                               .uncovered = dialog_reappear};
