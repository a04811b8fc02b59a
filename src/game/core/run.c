#include "game/core/run.h"

#include "engine/memory.h"
#include "game/input/button_names.h"
#include <stdlib.h>

Run *run_create(const Mode *mode, const Launch *launch, const Profile *profile, Cues *cues) {
    Run *run = memory_allocate(1, sizeof *run);
    *run = (Run){.mode = mode, .launch = *launch, .profile = profile, .cues = cues};
    run->state = memory_allocate(1, mode->state_size);
    run->pilot_memory = launch->piloted ? memory_allocate(1, mode->pilot_size) : NULL;
    run->world = world_create(mode->world_size, run->state);
    run->root = world_root(run->world);
    run->status.slowest_speed = FULL_SPEED;
    mode->start(run);
    return run;
}

void run_destroy(Run *run) {
    if (run->mode->stop) {
        run->mode->stop(run);
    }
    world_destroy(run->world);
    free(run->pilot_memory);
    free(run->state);
    free(run);
}

void run_input(Run *run, const InputEvent *event) {
    run->mode->input(run, event);
}

void run_tick(Run *run) {
    if (run->launch.piloted) {
        run->mode->pilot(run, run->pilot_memory);
    }
    run->ticks++;
    run->mode->tick(run);
}

void run_draw(const Run *run, DrawList *list) {
    run->mode->use_sheets(run, list);
    draw_node(list, run->root);
}

bool run_needs_lesson(const Run *run, Lesson lesson) {
    unsigned learned = run->profile->records.progress.lessons | run->status.progress.lessons;
    return launch_is_live(&run->launch) && !(learned & lesson);
}

const char *run_button_name(const Run *run, Button button) {
    return button_name(run->profile, run->device, button);
}
