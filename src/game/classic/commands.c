#include "game/classic/commands.h"

void commands_from_input(Run *run, const Hero *hero, const InputEvent *event) {
    InputKind kind = event->kind;
    bool follows = run->profile->settings.follow_mouse;
    if (follows && (kind == INPUT_PRESS || kind == INPUT_MOVE)) {
        if (!hero->entering) {
            run_command(run, (ReplayEvent){.word = REPLAY_FOLLOW, .point = event->point});
        }
    } else if (kind == INPUT_PRESS) {
        run_command(run, (ReplayEvent){.word = REPLAY_PRESS, .point = event->point});
    } else if (kind == INPUT_STEER || (kind == INPUT_MOVE && hero->held)) {
        run_pass_input(run, event);
    } else if ((kind == INPUT_RELEASE || kind == INPUT_INTERRUPT) && hero->held) {
        run_command(run, (ReplayEvent){.word = REPLAY_RELEASE});
    }
    if (kind == INPUT_INTERRUPT && (hero->velocity.x != 0 || hero->velocity.y != 0)) {
        run_command(run, (ReplayEvent){.word = REPLAY_STEER});
    }
}
