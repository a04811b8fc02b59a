#include "game/classic/commands.h"

#include <assert.h>

static void record_pending(Commands *commands) {
    for (int i = 0; i < commands->pending_count; i++) {
        recording_add(commands->recording, &commands->pending[i]);
    }
    commands->pending_count = 0;
}

static void apply(Commands *commands, ReplayEvent command) {
    if (commands->run->status.over) {
        return;
    }
    hero_apply_command(commands->hero, &command);
    if (!commands->recording || command.word == REPLAY_END) {
        return;
    }
    /* A fast mouse moves many times a tick, and only the last place matters. */
    bool is_motion = command.word == REPLAY_MOVE || command.word == REPLAY_FOLLOW;
    if (is_motion && commands->pending_count > 0 &&
        commands->pending[commands->pending_count - 1].word == command.word) {
        commands->pending_count--;
    }
    if (commands->pending_count == MAX_PENDING_COMMANDS) {
        record_pending(commands);
    }
    commands->pending[commands->pending_count++] = command;
}

static void issue(Commands *commands, ReplayWord word, Vec2 point) {
    apply(commands, (ReplayEvent){.tick = commands->run->ticks + 1,
                                  .word = word,
                                  .point = replay_round(point)});
}

static void release_cat(Commands *commands) {
    if (commands->hero->held) {
        issue(commands, REPLAY_RELEASE, vec2(0, 0));
    }
}

void commands_take_input(Commands *commands, const InputEvent *event) {
    const Hero *hero = commands->hero;
    bool follows = commands->run->profile->settings.follow_mouse;
    if (follows && (event->kind == INPUT_PRESS || event->kind == INPUT_MOVE)) {
        if (!hero->entering) {
            issue(commands, REPLAY_FOLLOW, event->point);
        }
    } else if (event->kind == INPUT_PRESS) {
        issue(commands, REPLAY_PRESS, event->point);
    } else if (event->kind == INPUT_MOVE && hero->held) {
        issue(commands, REPLAY_MOVE, event->point);
    } else if (event->kind == INPUT_RELEASE) {
        release_cat(commands);
    } else if (event->kind == INPUT_STEER) {
        issue(commands, REPLAY_STEER, vec2_scale(event->point, REPLAY_STEER_SPEED));
    } else if (event->kind == INPUT_INTERRUPT) {
        release_cat(commands);
        if (hero->velocity.x != 0 || hero->velocity.y != 0) {
            issue(commands, REPLAY_STEER, vec2(0, 0));
        }
    }
}

static void play_back_due(Commands *commands) {
    while (commands->has_next && commands->next.tick <= commands->run->ticks) {
        apply(commands, commands->next);
        commands->has_next = replay_next_event(&commands->playback, &commands->next);
    }
}

static uint32_t start_playback(Commands *commands, const Replay *replay) {
    commands->playback = replay->events;
    commands->has_next = replay_next_event(&commands->playback, &commands->next);
    commands->recorded_speed = replay->slowest_speed;
    commands->run->status.slowest_speed = replay->slowest_speed;
    return replay->seed;
}

uint32_t commands_open(Commands *commands, Run *run, Hero *hero) {
    *commands = (Commands){.run = run, .hero = hero, .recorded_speed = FULL_SPEED};
    Launch *launch = &run->launch;
    if (launch->resumed) {
        const Recording *saved = &run->profile->saved.recording;
        Replay replay;
        Problem problem;
        bool good = replay_read(saved->text, saved->length, &replay, &problem);
        assert(good && "a saved game is checked when it is loaded");
        commands->resume_tick = replay.last_tick;
        launch->seed = start_playback(commands, &replay);
        return launch->seed;
    }
    if (launch->replay) {
        launch->seed = start_playback(commands, launch->replay);
    }
    commands->recording = launch->recording;
    if (launch->recording) {
        recording_begin(launch->recording, launch->seed);
    }
    return launch->seed;
}

void commands_catch_up(Commands *commands) {
    Run *run = commands->run;
    play_back_due(commands);
    if (!run->launch.resumed) {
        return;
    }
    uint64_t sounds_before = run->cues->sounds;
    while (run->ticks < commands->resume_tick && !run->status.over) {
        run_tick(run);
    }
    run->cues->sounds = sounds_before;
    commands->has_next = false;
    commands->recording = run->launch.recording;
}

void commands_begin_tick(Commands *commands) {
    play_back_due(commands);
    if (commands->recording) {
        record_pending(commands);
    }
}

void commands_end_tick(Commands *commands) {
    const Run *run = commands->run;
    if (commands->recording && run->status.slowest_speed < commands->recorded_speed) {
        commands->recorded_speed = run->status.slowest_speed;
        ReplayEvent slowed = {
            .tick = run->ticks, .word = REPLAY_SPEED, .percent = commands->recorded_speed};
        recording_add(commands->recording, &slowed);
    }
}
