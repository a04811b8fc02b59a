/* Three, two, one over the frozen game, while the player gets hold of the cat again. */
#include "game/play/scenes.h"
#include "game/shared/wording.h"
#include "game/ui/form.h"
#include <meowstar/action.h>

#define SECONDS_A_COUNT 0.45f

typedef struct CountIn {
    int count;
    bool pointer_down;
} CountIn;

static void end_count(Scene *scene) {
    const CountIn *count_in = scene->state;
    Game *game = game_of(scene);
    Run *run = game->run;
    if (count_in->pointer_down && !run->mode->grabs_during_count_in) {
        run_input(run, &(InputEvent){.kind = INPUT_PRESS, .point = game->controls.pointer});
    }
    cue_sound(&game->cues, SOUND_GO);
    scene_pop(scene->manager);
}

static void count_down(Node *label) {
    Scene *scene = label->owner;
    CountIn *count_in = scene->state;
    if (count_in->count == 0) {
        end_count(scene);
        return;
    }
    label_set_text(label, phrase("%d", count_in->count--).text);
    label->scale = vec2(1.8f, 1.8f);
    node_run(label, SEQUENCE(EASE_OUT(SCALE_TO(SECONDS_A_COUNT, 1.2f)), CALL(count_down)));
    cue_sound(&game_of(scene)->cues, SOUND_COUNT);
}

static void enter(Scene *scene) {
    CountIn *count_in = scene->state;
    count_in->count = 3;
    count_down(text_add(scene->root, &FONT_LARGE, "", vec2(160, 290), 0.5f, COLOR_GOLD));
}

static void input(Scene *scene, const InputEvent *event) {
    CountIn *count_in = scene->state;
    Run *run = game_of(scene)->run;
    bool pauses = event->kind == INPUT_INTERRUPT || input_pressed(event, BUTTON_PAUSE);
    if (pauses) {
        scene_swap(scene->manager, "pause");
    }
    if (!launch_is_live(&run->launch)) {
        return;
    }
    if (event->kind == INPUT_PRESS || event->kind == INPUT_RELEASE) {
        count_in->pointer_down = event->kind == INPUT_PRESS;
    }
    if (run->mode->grabs_during_count_in) {
        run_input(run, pauses ? &(InputEvent){.kind = INPUT_INTERRUPT} : event);
    }
}

const SceneType COUNT_IN_SCENE = {.name = "count-in",
                                  .state_size = sizeof(CountIn),
                                  .world_size = {.nodes = 1, .actions = 2},
                                  .cover = COVER_FREEZES,
                                  .enter = enter,
                                  .input = input};
