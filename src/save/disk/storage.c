#include "save/disk/storage.h"

#include "engine/memory.h"
#include "save/disk/documents.h"
#include "save/disk/game_files.h"
#include "save/disk/replay_files.h"
#include <stdio.h>
#include <stdlib.h>

enum { RETRY_MS = 1000, GAME_CHANGE_ROOM = 1024 * 1024 /* minutes of play, for a slow disk */ };

/* In the order in which they reach the disk. The saved games come after them. */
typedef enum Job { JOB_SETTINGS, JOB_REPLAYS, JOB_RECORDS, JOB_COUNT } Job;

static const char *const JOB_NAMES[JOB_COUNT] = {[JOB_SETTINGS] = SETTINGS_NAME,
                                                 [JOB_REPLAYS] = "the game in " REPLAYS_NAME "/",
                                                 [JOB_RECORDS] = RECORDS_NAME};

/* A saved game keeps its first `kept` bytes, and `added` follows them. */
typedef struct GameChange {
    bool asked;
    size_t kept;
    TextBuffer added;
} GameChange;

struct Storage {
    Folder folder;
    SDL_Thread *thread;
    SDL_sem *wake;
    SDL_atomic_t stopping;

    /* What the game has asked for. This mutex is never held over a call to the disk. */
    SDL_mutex *requests;
    bool asked[JOB_COUNT];
    Settings settings;
    SettingSet changed_settings;
    Records records;
    QueuedReplay *new_replays;
    GameChange changes[SLOT_COUNT];

    /* What is being saved, and what has been. */
    SDL_mutex *disk;
    bool waiting[JOB_COUNT], failing[JOB_COUNT];
    SettingSet unsaved_settings;
    Records unsaved_records;
    QueuedReplay *replays;
    Documents documents;
    GameFiles games;
};

static Settings take_requests(Storage *storage) {
    SDL_LockMutex(storage->requests);
    const Settings settings = storage->settings;
    storage->unsaved_settings |= storage->changed_settings;
    storage->changed_settings = 0;
    storage->unsaved_records = storage->records;
    replay_queue_join(&storage->replays, &storage->new_replays);
    for (Job job = 0; job < JOB_COUNT; job++) {
        storage->waiting[job] |= storage->asked[job];
        storage->asked[job] = false;
    }
    for (SaveSlot slot = 0; slot < SLOT_COUNT; slot++) {
        GameChange *change = &storage->changes[slot];
        if (change->asked) {
            game_files_change(&storage->games, slot, change->kept, &change->added);
        }
        change->asked = false;
    }
    SDL_UnlockMutex(storage->requests);
    return settings;
}

static bool do_job(Storage *storage, Job job, const Settings *settings, bool *set_aside) {
    Documents *documents = &storage->documents;
    DiskFile lock;
    if (!folder_lock(&storage->folder, &lock)) {
        return false;
    }
    bool done = job == JOB_SETTINGS
                    ? documents_save_settings(documents, settings, storage->unsaved_settings)
                : job == JOB_RECORDS
                    ? documents_save_records(documents, &storage->unsaved_records, set_aside)
                    : replay_queue_save(&storage->replays, &storage->folder);
    disk_close(lock);
    return done;
}

/* Either thread may call it. True if nothing is left waiting. */
static bool attempt(Storage *storage) {
    SDL_LockMutex(storage->disk);
    const Settings settings = take_requests(storage);
    bool all_saved = true;
    bool records_set_aside = false;
    for (Job job = 0; job < JOB_COUNT; job++) {
        bool failed = storage->waiting[job] && !do_job(storage, job, &settings, &records_set_aside);
        if (failed && !storage->failing[job]) {
            folder_say(&storage->folder, "Could not save %s: %s.", JOB_NAMES[job], SDL_GetError());
        }
        storage->waiting[job] = storage->failing[job] = failed;
        all_saved = all_saved && !failed;
    }
    storage->unsaved_settings = storage->waiting[JOB_SETTINGS] ? storage->unsaved_settings : 0;
    bool records_safe = !storage->waiting[JOB_RECORDS] || records_set_aside;
    all_saved = game_files_save(&storage->games, records_safe) && all_saved;
    SDL_UnlockMutex(storage->disk);
    return all_saved;
}

static int keep_saving(void *context) {
    Storage *storage = context;
    while (!SDL_AtomicGet(&storage->stopping)) {
        attempt(storage);
        SDL_SemWaitTimeout(storage->wake, RETRY_MS);
    }
    return 0;
}

/* Ends a request, which began by taking the mutex. One wake serves all the requests before it. */
static void post(Storage *storage) {
    SDL_UnlockMutex(storage->requests);
    if (SDL_SemValue(storage->wake) == 0) {
        SDL_SemPost(storage->wake);
    }
}

Storage *storage_open(const char *folder, Profile *profile) {
    Storage *storage = memory_allocate(1, sizeof *storage);
    folder_init(&storage->folder, folder);
    documents_open(&storage->documents, &storage->folder, profile, &storage->asked[JOB_SETTINGS],
                   &storage->asked[JOB_RECORDS]);
    replay_files_find(&storage->folder, profile);
    game_files_open(&storage->games, &storage->folder, profile->saved);
    storage->settings = profile->settings;
    storage->records = profile->records;
    for (SaveSlot slot = 0; slot < SLOT_COUNT; slot++) {
        buffer_reserve(&storage->changes[slot].added, GAME_CHANGE_ROOM);
    }
    storage->requests = SDL_CreateMutex();
    storage->disk = SDL_CreateMutex();
    storage->wake = SDL_CreateSemaphore(0);
    storage_update(storage, profile);
    storage->thread = SDL_CreateThread(keep_saving, "saving", storage);
    if (!storage->thread) {
        folder_say(&storage->folder, "Nothing is saved until you quit: %s.", SDL_GetError());
    }
    return storage;
}

bool storage_close(Storage *storage) {
    SDL_AtomicSet(&storage->stopping, true);
    SDL_SemPost(storage->wake);
    SDL_WaitThread(storage->thread, NULL);
    bool all_saved = attempt(storage);
    for (char text[MESSAGE_SIZE]; folder_take_message(&storage->folder, text);) {
        fprintf(stderr, "meowstar: %s\n", text);
    }
    for (SaveSlot slot = 0; slot < SLOT_COUNT; slot++) {
        buffer_free(&storage->changes[slot].added);
    }
    replay_queue_free(&storage->replays);
    game_files_close(&storage->games);
    buffer_free(&storage->documents.text);
    SDL_DestroySemaphore(storage->wake);
    SDL_DestroyMutex(storage->disk);
    SDL_DestroyMutex(storage->requests);
    SDL_DestroyMutex(storage->folder.mutex);
    free(storage);
    return all_saved;
}

void storage_save_settings(Storage *storage, const Settings *settings) {
    SDL_LockMutex(storage->requests);
    storage->changed_settings |= settings_that_differ(&storage->settings, settings);
    storage->settings = *settings;
    storage->asked[JOB_SETTINGS] = true;
    post(storage);
}

void storage_save_records(Storage *storage, const Records *records) {
    SDL_LockMutex(storage->requests);
    storage->records = *records;
    storage->asked[JOB_RECORDS] = true;
    post(storage);
}

void storage_save_game(Storage *storage, SaveSlot slot, SavedGame *saved) {
    Recording *recording = &saved->recording;
    size_t kept = saved->waiting ? recording->stored : 0;
    recording->stored = saved->waiting ? recording->lines.length : 0;

    SDL_LockMutex(storage->requests);
    GameChange *change = &storage->changes[slot];
    if (!change->asked || kept == 0) {
        *change = (GameChange){.asked = true, .kept = kept, .added = change->added};
        change->added.length = 0;
    }
    if (saved->waiting) {
        buffer_append(&change->added, recording->lines.text + kept, recording->stored - kept);
    }
    post(storage);
}

void storage_save_replay(Storage *storage, const Recording *recording, uint32_t id) {
    QueuedReplay *replay = replay_queue_of(recording, id);
    SDL_LockMutex(storage->requests);
    replay_queue_join(&storage->new_replays, &replay);
    storage->asked[JOB_REPLAYS] = true;
    post(storage);
}

void storage_update(Storage *storage, Profile *profile) {
    if (SDL_TryLockMutex(storage->disk) != 0) {
        return;
    }
    if (storage->games.must_load) {
        attempt(storage); /* or a game that has just ended here would be loaded again */
        game_files_load(&storage->games, profile->saved);
    }
    for (SaveSlot slot = 0; slot < SLOT_COUNT; slot++) {
        profile->saved[slot].state = storage->games.files[slot].state;
    }
    SDL_UnlockMutex(storage->disk);
}

void storage_wait(Storage *storage, Profile *profile) {
    SDL_LockMutex(storage->disk);
    attempt(storage);
    storage_update(storage, profile);
    SDL_UnlockMutex(storage->disk);
}

Folder *storage_folder(Storage *storage) {
    return &storage->folder;
}
