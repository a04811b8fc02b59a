#include "game/core/command.h"

#include "engine/maths.h"
#include "engine/memory.h"

#define RULES_BUTTONS (BUTTON_ACTION | BUTTON_FOCUS | BUTTON_CONFIRM)

static const struct {
    ReplayWord word;
    InputKind kind;
    bool repeated;
} MEANINGS[] = {
    {.word = REPLAY_PRESS, .kind = INPUT_PRESS},
    {.word = REPLAY_STILL_PRESSED, .kind = INPUT_PRESS, .repeated = true},
    {.word = REPLAY_MOVE, .kind = INPUT_MOVE},
    {.word = REPLAY_RELEASE, .kind = INPUT_RELEASE},
    {.word = REPLAY_STEER, .kind = INPUT_STEER},
    {.word = REPLAY_DOWN, .kind = INPUT_BUTTON_DOWN},
    {.word = REPLAY_STILL_DOWN, .kind = INPUT_BUTTON_DOWN, .repeated = true},
    {.word = REPLAY_UP, .kind = INPUT_BUTTON_UP},
    {.word = REPLAY_INTERRUPT, .kind = INPUT_INTERRUPT},
};

static bool is_button(InputKind kind) {
    return kind == INPUT_BUTTON_DOWN || kind == INPUT_BUTTON_UP;
}

bool command_from_input(const InputEvent *event, ReplayEvent *command) {
    *command = (ReplayEvent){.player = event->player};
    if (event->kind == INPUT_PRESS || event->kind == INPUT_MOVE) {
        command->point = event->point;
    } else if (event->kind == INPUT_STEER) {
        command->point = vec2_scale(vec2_approach(vec2(0, 0), event->point, 1), REPLAY_STEER_SPEED);
    } else if (is_button(event->kind)) {
        command->value = (int)(event->buttons & RULES_BUTTONS);
    }
    for (int i = 0; i < COUNT_OF(MEANINGS); i++) {
        if (MEANINGS[i].kind == event->kind && MEANINGS[i].repeated == event->repeated) {
            command->word = MEANINGS[i].word;
            return !is_button(event->kind) || command->value != 0;
        }
    }
    return false;
}

InputEvent command_as_input(const ReplayEvent *command) {
    InputEvent event = {
        .kind = INPUT_INTERRUPT, .point = command->point, .player = command->player};
    for (int i = 0; i < COUNT_OF(MEANINGS); i++) {
        if (MEANINGS[i].word == command->word) {
            event.kind = MEANINGS[i].kind;
            event.repeated = MEANINGS[i].repeated;
        }
    }
    if (event.kind == INPUT_STEER) {
        event.point = vec2(event.point.x / REPLAY_STEER_SPEED, event.point.y / REPLAY_STEER_SPEED);
    } else if (is_button(event.kind)) {
        event.buttons = (unsigned)command->value;
    }
    return event;
}
