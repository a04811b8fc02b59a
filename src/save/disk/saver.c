#include "save/disk/saver.h"

#include "platform/files.h"

static const char *const JOB_NAMES[JOB_COUNT] = {[JOB_SETTINGS] = SETTINGS_NAME,
                                                 [JOB_REPLAYS] = "the game in " REPLAYS_NAME "/",
                                                 [JOB_RECORDS] = RECORDS_NAME,
                                                 [JOB_GAME] = GAME_NAME};

void saver_open(Saver *saver, Folder *folder, Profile *profile) {
    *saver = (Saver){.folder = folder};
    documents_init(&saver->documents, folder);
    saver->waiting[JOB_SETTINGS] = documents_load_settings(&saver->documents, &profile->settings);
    saver->waiting[JOB_RECORDS] = documents_load_records(&saver->documents, &profile->records);
    saver->settings = profile->settings;
    saver->records = profile->records;
    game_file_open(&saver->game, folder, &profile->saved);
    profile->has_last_replay = file_exists(folder_path(folder, replay_name(0).text).text);
}

void saver_close(Saver *saver) {
    replay_queue_free(&saver->replays);
    game_file_close(&saver->game);
    documents_free(&saver->documents);
}

void saver_take(Saver *saver, SaveRequests *requests) {
    if (requests->has_settings) {
        saver->settings = requests->settings;
        saver->waiting[JOB_SETTINGS] = true;
    }
    if (requests->has_records) {
        saver->records = requests->records;
        saver->waiting[JOB_RECORDS] = true;
    }
    replay_queue_join(&saver->replays, &requests->replays);
    saver->waiting[JOB_REPLAYS] = saver->replays.first != NULL;
    game_file_change(&saver->game, requests->game, &requests->game_text);
    saver->waiting[JOB_GAME] = saver->game.change != GAME_UNCHANGED;

    requests->has_settings = requests->has_records = false;
    requests->game = GAME_UNCHANGED;
    buffer_clear(&requests->game_text);
}

static bool do_job(Saver *saver, Job job) {
    if (job == JOB_GAME) {
        return game_file_save(&saver->game);
    }
    DiskFile lock;
    if (!folder_lock(saver->folder, &lock)) {
        return false;
    }
    bool done = false;
    if (job == JOB_SETTINGS) {
        done = documents_save_settings(&saver->documents, &saver->settings);
    } else if (job == JOB_RECORDS) {
        done = documents_save_records(&saver->documents, &saver->records);
    } else {
        done = replay_queue_save(&saver->replays, saver->folder);
    }
    disk_close(lock);
    return done;
}

/* Until its record is safe, a finished game stays on disk to be finished again. */
static bool is_held_back(const Saver *saver, Job job) {
    return job == JOB_GAME && saver->game.change == GAME_REMOVE && saver->waiting[JOB_RECORDS];
}

bool saver_save(Saver *saver) {
    bool all_saved = true;
    for (Job job = 0; job < JOB_COUNT; job++) {
        if (saver->waiting[job] && !is_held_back(saver, job)) {
            bool failed = !do_job(saver, job);
            if (failed && !saver->failing[job]) {
                messages_add(&saver->folder->messages, "Could not save %s: %s.", JOB_NAMES[job],
                             SDL_GetError());
            }
            saver->waiting[job] = saver->failing[job] = failed;
        }
        all_saved = all_saved && !saver->waiting[job];
    }
    return all_saved;
}
