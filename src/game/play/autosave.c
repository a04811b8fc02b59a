#include "game/play/autosave.h"

#include <string.h>

enum { TICKS_BETWEEN_SAVES = TICKS_PER_SECOND / 2 }; /* one real second at the slowest speed */

Recording *autosave_choose_recording(Game *game) {
    if (game->launch.mode != MODE_CLASSIC || game->launch.demo) {
        return NULL;
    }
    if (game->launch.saved) {
        return &game->profile.saved.recording;
    }
    bool wanted = game->records_every_game || launch_is_live(&game->launch);
    return wanted ? &game->unsaved_recording : NULL;
}

static void save_checkpoint(Game *game) {
    SavedGame *saved = &game->profile.saved;
    saved->checkpoint = game->run->status.checkpoint;
    saved->slowest_speed = game->run->status.slowest_speed;
    game->cues.requests |= REQUEST_SAVE_GAME;
}

void autosave_start(Game *game) {
    Run *run = game->run;
    if (run->launch.recording) {
        game->last_recording = run->launch.recording;
    }
    if (!run->launch.saved) {
        return;
    }
    SavedGame *saved = &game->profile.saved;
    if (run->launch.resumed && run->launch.mode == MODE_ADVENTURE) {
        run->status.slowest_speed = saved->slowest_speed;
    }
    saved->waiting = true;
    saved->mode = run->launch.mode;
    save_checkpoint(game);
}

static void save_progress(Game *game) {
    const Launch *launch = &game->run->launch;
    if (launch_is_live(launch) &&
        progress_merge(&game->profile.records.progress, &game->run->status.progress)) {
        game->cues.requests |= REQUEST_SAVE_RECORDS;
    }
}

void autosave_now(Game *game) {
    const Run *run = game->run;
    Recording *recording = run->launch.recording;
    if (recording && recording->last_tick < run->ticks) {
        recording_add(recording, &(ReplayEvent){.tick = run->ticks, .word = REPLAY_WAIT});
    }
    if (run->launch.saved && recording) {
        game->cues.requests |= REQUEST_SAVE_GAME;
    }
    save_progress(game);
}

void autosave_tick(Game *game) {
    const Run *run = game->run;
    if (run->launch.saved && run->status.checkpoint.stage != game->profile.saved.checkpoint.stage) {
        save_checkpoint(game);
    }
    if (run->ticks % TICKS_BETWEEN_SAVES == 0) {
        autosave_now(game);
    }
}

static int how_far_of(const Run *run) {
    switch (run->launch.mode) {
    case MODE_CLASSIC:
        return run->ticks / TICKS_PER_SECOND;
    case MODE_ADVENTURE:
        return run->status.cleared ? ADVENTURE_STAGES + 1 : run->status.stage;
    default:
        return run->status.distance;
    }
}

/* The id depends only on the game, so one that is finished again after a crash is listed once. */
static uint32_t id_of(const Run *run) {
    Random mixer = {(uint64_t)run->launch.seed << 32 | (uint32_t)run->ticks};
    mixer.state = random_next(&mixer) + (uint64_t)run->status.score;
    return (uint32_t)random_next(&mixer) | 1;
}

static void enter_record(Game *game) {
    const Run *run = game->run;
    Board *board =
        &game->profile.records.boards[board_index(run->launch.mode, run->launch.difficulty)];
    Outcome *outcome = &game->outcome;
    *outcome = (Outcome){.record = {.id = id_of(run),
                                    .score = run->status.score,
                                    .speed = run->status.slowest_speed,
                                    .how_far = how_far_of(run)},
                         .place = -1,
                         .best_before = board->count > 0 ? board->records[0].score : 0};
    memcpy(outcome->record.initials, game->profile.settings.initials, INITIALS_LENGTH);
    memcpy(outcome->record.date, game->today, DATE_SIZE);

    if (launch_is_live(&run->launch) && !run->launch.practice && run->status.score > 0) {
        outcome->place = board_add(board, &outcome->record);
    }
    if (outcome->place >= 0) {
        game->cues.requests |= REQUEST_SAVE_RECORDS;
    }
}

void autosave_result(Game *game) {
    const Run *run = game->run;
    save_progress(game);
    enter_record(game);
    if (run->launch.recording) {
        recording_add(run->launch.recording,
                      &(ReplayEvent){.tick = run->ticks, .word = REPLAY_END});
    }
    if (run->launch.recording && launch_is_live(&run->launch)) {
        game->profile.has_last_replay = true;
        game->cues.requests |= REQUEST_SAVE_REPLAY;
        game->cues.replay_id = game->outcome.place >= 0 ? game->outcome.record.id : 0;
    }
    if (run->launch.saved) {
        game->profile.saved.waiting = false;
        game->cues.requests |= REQUEST_SAVE_GAME;
    }
}

ShortText autosave_describe(const SavedGame *saved) {
    if (saved->mode == MODE_CLASSIC) {
        int seconds = saved->recording.last_tick / TICKS_PER_SECOND;
        return format_text("Classic, %s played", format_time(seconds).text);
    }
    return format_text("Adventure, stage %d, %s", saved->checkpoint.stage,
                       DIFFICULTY_TITLES[saved->checkpoint.difficulty]);
}
