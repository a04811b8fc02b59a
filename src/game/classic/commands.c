#include "game/classic/classic.h"

#include <assert.h>

static void write_down(Commands *commands) {
    for (int i = 0; i < commands->unwritten_count; i++) {
        recording_add(commands->recording, &commands->unwritten[i]);
    }
    commands->unwritten_count = 0;
}

static void obey(Classic *game, ReplayEvent command) {
    Commands *commands = &game->commands;
    if (game->run->status.over) {
        return;
    }
    hero_obey(&game->hero, &command);
    if (!commands->recording || command.word == REPLAY_END) {
        return;
    }
    /* A fast mouse moves many times a tick, and only the last place matters. */
    bool is_motion = command.word == REPLAY_MOVE || command.word == REPLAY_FOLLOW;
    if (is_motion && commands->unwritten_count > 0 &&
        commands->unwritten[commands->unwritten_count - 1].word == command.word) {
        commands->unwritten_count--;
    }
    if (commands->unwritten_count == MAX_UNWRITTEN) {
        write_down(commands);
    }
    commands->unwritten[commands->unwritten_count++] = command;
}

static void tell(Classic *game, ReplayWord word, Vec2 point) {
    obey(game, (ReplayEvent){game->run->ticks + 1, word, replay_round(point)});
}

static void let_go(Classic *game) {
    if (game->hero.held) {
        tell(game, REPLAY_RELEASE, vec2(0, 0));
    }
}

void commands_take_input(Run *run, const InputEvent *event) {
    Classic *game = run->state;
    const Hero *hero = &game->hero;
    bool follows = run->profile->settings.follow_mouse;
    if (follows && (event->kind == INPUT_PRESS || event->kind == INPUT_MOVE)) {
        if (!hero->entering) {
            tell(game, REPLAY_FOLLOW, event->point);
        }
    } else if (event->kind == INPUT_PRESS) {
        tell(game, REPLAY_PRESS, event->point);
    } else if (event->kind == INPUT_MOVE && hero->held) {
        tell(game, REPLAY_MOVE, event->point);
    } else if (event->kind == INPUT_RELEASE) {
        let_go(game);
    } else if (event->kind == INPUT_STEER) {
        tell(game, REPLAY_STEER, vec2_scale(event->point, REPLAY_STEER_SPEED));
    } else if (event->kind == INPUT_INTERRUPT) {
        let_go(game);
        if (hero->velocity.x != 0 || hero->velocity.y != 0) {
            tell(game, REPLAY_STEER, vec2(0, 0));
        }
    }
}

static void obey_script(Classic *game) {
    Commands *commands = &game->commands;
    while (commands->has_next && commands->next.tick <= game->run->ticks) {
        obey(game, commands->next);
        commands->has_next = replay_next_event(&commands->script, &commands->next);
    }
}

static uint32_t follow_script(Classic *game, const Replay *replay) {
    Commands *commands = &game->commands;
    commands->script = replay->events;
    commands->has_next = replay_next_event(&commands->script, &commands->next);
    commands->written_speed = replay->slowest_speed;
    game->run->status.slowest_speed = replay->slowest_speed;
    return replay->seed;
}

uint32_t commands_open(Classic *game) {
    Launch *launch = &game->run->launch;
    game->commands.written_speed = FULL_SPEED;
    if (launch->resumed) {
        const Recording *saved = &game->run->profile->saved.recording;
        Replay replay;
        Problem problem;
        bool good = replay_read(saved->text, saved->length, &replay, &problem);
        assert(good && "a saved game is checked when it is loaded");
        game->commands.resume_tick = replay.last_tick;
        launch->seed = follow_script(game, &replay);
        return launch->seed;
    }
    if (launch->replay) {
        launch->seed = follow_script(game, launch->replay);
    }
    game->commands.recording = launch->recording;
    if (launch->recording) {
        recording_begin(launch->recording, launch->seed);
    }
    return launch->seed;
}

void commands_catch_up(Classic *game) {
    Run *run = game->run;
    obey_script(game);
    if (!run->launch.resumed) {
        return;
    }
    uint64_t sounds_before = run->cues->sounds;
    while (run->ticks < game->commands.resume_tick && !run->status.over) {
        run_tick(run);
    }
    run->cues->sounds = sounds_before;
    game->commands.has_next = false;
    game->commands.recording = run->launch.recording;
}

void commands_begin_tick(Classic *game) {
    obey_script(game);
    if (game->commands.recording) {
        write_down(&game->commands);
    }
}

void commands_end_tick(Classic *game) {
    Commands *commands = &game->commands;
    const Run *run = game->run;
    if (commands->recording && run->status.slowest_speed < commands->written_speed) {
        commands->written_speed = run->status.slowest_speed;
        ReplayEvent slowed = {run->ticks, REPLAY_SPEED, .percent = commands->written_speed};
        recording_add(commands->recording, &slowed);
    }
}
