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

    /* The mutex guards these. The thread never holds it over a call to the disk. */
    SDL_mutex *mutex;
    SDL_cond *changed;
    Settings settings;
    Records records;
    QueuedReplay *new_replays;
    bool asked[JOB_COUNT];
    GameChange changes[SLOT_COUNT];
    SaveState states[SLOT_COUNT];
    uint64_t posted, attempted; /* counts of requests */
    bool working, stopping;

    /* These are the thread's while it is working. */
    Documents documents;
    GameFiles games;
    QueuedReplay *replays;
    bool waiting[JOB_COUNT], failing[JOB_COUNT];
};

static void take_requests(Storage *storage) {
    for (Job job = 0; job < JOB_COUNT; job++) {
        storage->waiting[job] |= storage->asked[job];
        storage->asked[job] = false;
    }
    replay_queue_join(&storage->replays, &storage->new_replays);
    for (SaveSlot slot = 0; slot < SLOT_COUNT; slot++) {
        GameChange *change = &storage->changes[slot];
        if (change->asked) {
            game_files_change(&storage->games, slot, change->kept, &change->added);
        }
        change->asked = false;
    }
}

static bool do_job(Storage *storage, Job job, const Settings *settings, const Records *records) {
    DiskFile lock;
    if (!folder_lock(&storage->folder, &lock)) {
        return false;
    }
    bool done = job == JOB_SETTINGS  ? documents_save_settings(&storage->documents, settings)
                : job == JOB_RECORDS ? documents_save_records(&storage->documents, records)
                                     : replay_queue_save(&storage->replays, &storage->folder);
    disk_close(lock);
    return done;
}

/* Called with the mutex held, which it releases while it works. True if nothing is left waiting. */
static bool attempt(Storage *storage) {
    const Settings settings = storage->settings;
    const Records records = storage->records;
    uint64_t posted = storage->posted;
    take_requests(storage);
    storage->working = true;
    SDL_UnlockMutex(storage->mutex);

    bool all_saved = true;
    storage->documents.records_set_aside = false;
    for (Job job = 0; job < JOB_COUNT; job++) {
        bool failed = storage->waiting[job] && !do_job(storage, job, &settings, &records);
        if (failed && !storage->failing[job]) {
            folder_report_failure(&storage->folder, JOB_NAMES[job]);
        }
        storage->waiting[job] = storage->failing[job] = failed;
        all_saved = all_saved && !failed;
    }
    bool records_safe = !storage->waiting[JOB_RECORDS] || storage->documents.records_set_aside;
    all_saved = game_files_save(&storage->games, records_safe) && all_saved;

    SDL_LockMutex(storage->mutex);
    for (SaveSlot slot = 0; slot < SLOT_COUNT; slot++) {
        storage->states[slot] = storage->games.files[slot].state;
    }
    storage->working = false;
    storage->attempted = posted;
    SDL_CondBroadcast(storage->changed);
    return all_saved;
}

static int keep_saving(void *context) {
    Storage *storage = context;
    SDL_LockMutex(storage->mutex);
    while (!storage->stopping) {
        bool rests = attempt(storage) && storage->games.owner != OWNER_OTHER_COPY;
        if (storage->attempted == storage->posted && !storage->stopping) {
            SDL_CondWaitTimeout(storage->changed, storage->mutex,
                                rests ? SDL_MUTEX_MAXWAIT : RETRY_MS);
        }
    }
    SDL_UnlockMutex(storage->mutex);
    return 0;
}

/* Ends a request, which began by taking the mutex. */
static void post(Storage *storage) {
    storage->posted++;
    if (storage->thread) {
        SDL_CondBroadcast(storage->changed);
    } else {
        /* The system would not give a thread, and a stalled frame is better than a lost game. */
        attempt(storage);
    }
    SDL_UnlockMutex(storage->mutex);
}

Storage *storage_open(const char *folder, Profile *profile) {
    Storage *storage = memory_allocate(1, sizeof *storage);
    folder_init(&storage->folder, folder);
    documents_init(&storage->documents, &storage->folder);
    storage->asked[JOB_SETTINGS] = documents_load_settings(&storage->documents, &profile->settings);
    storage->asked[JOB_RECORDS] = documents_load_records(&storage->documents, &profile->records);
    replay_files_find(&storage->folder, profile);
    storage->settings = profile->settings;
    storage->records = profile->records;
    game_files_open(&storage->games, &storage->folder, profile->saved);
    for (SaveSlot slot = 0; slot < SLOT_COUNT; slot++) {
        buffer_reserve(&storage->changes[slot].added, GAME_CHANGE_ROOM);
        profile->saved[slot].state = storage->states[slot] = storage->games.files[slot].state;
    }
    storage->mutex = SDL_CreateMutex();
    storage->changed = SDL_CreateCond();

    /* Loading may have left a file to repair, which counts as the first request. */
    SDL_LockMutex(storage->mutex);
    storage->thread = SDL_CreateThread(keep_saving, "saving", storage);
    post(storage);
    return storage;
}

bool storage_close(Storage *storage) {
    SDL_LockMutex(storage->mutex);
    storage->stopping = true;
    post(storage);
    SDL_WaitThread(storage->thread, NULL);

    SDL_LockMutex(storage->mutex);
    bool all_saved = attempt(storage);
    SDL_UnlockMutex(storage->mutex);
    for (char text[MESSAGE_SIZE]; messages_take(&storage->folder.messages, text);) {
        fprintf(stderr, "meowstar: %s\n", text);
    }
    for (SaveSlot slot = 0; slot < SLOT_COUNT; slot++) {
        buffer_free(&storage->changes[slot].added);
    }
    replay_queue_free(&storage->replays);
    game_files_close(&storage->games);
    documents_free(&storage->documents);
    folder_free(&storage->folder);
    SDL_DestroyCond(storage->changed);
    SDL_DestroyMutex(storage->mutex);
    free(storage);
    return all_saved;
}

void storage_save_settings(Storage *storage, const Settings *settings) {
    SDL_LockMutex(storage->mutex);
    storage->settings = *settings;
    storage->asked[JOB_SETTINGS] = true;
    post(storage);
}

void storage_save_records(Storage *storage, const Records *records) {
    SDL_LockMutex(storage->mutex);
    storage->records = *records;
    storage->asked[JOB_RECORDS] = true;
    post(storage);
}

void storage_save_game(Storage *storage, SaveSlot slot, SavedGame *saved) {
    Recording *recording = &saved->recording;
    size_t kept = saved->waiting ? recording->stored : 0;
    recording->stored = saved->waiting ? recording->lines.length : 0;

    SDL_LockMutex(storage->mutex);
    GameChange *change = &storage->changes[slot];
    if (!change->asked || kept == 0) {
        *change = (GameChange){.asked = true, .kept = kept, .added = change->added};
        buffer_clear(&change->added);
    }
    if (saved->waiting) {
        buffer_append(&change->added, recording->lines.text + kept, recording->stored - kept);
    }
    post(storage);
}

void storage_save_replay(Storage *storage, const Recording *recording, uint32_t id) {
    QueuedReplay *replay = replay_queue_of(recording, id);
    SDL_LockMutex(storage->mutex);
    replay_queue_join(&storage->new_replays, &replay);
    storage->asked[JOB_REPLAYS] = true;
    post(storage);
}

void storage_update(Storage *storage, Profile *profile) {
    SDL_LockMutex(storage->mutex);
    for (SaveSlot slot = 0; slot < SLOT_COUNT; slot++) {
        profile->saved[slot].state = storage->states[slot];
    }
    if (!storage->working && storage->attempted == storage->posted && storage->games.must_load) {
        game_files_load(&storage->games, profile->saved);
    }
    SDL_UnlockMutex(storage->mutex);
}

void storage_wait(Storage *storage) {
    SDL_LockMutex(storage->mutex);
    while (storage->attempted != storage->posted) {
        SDL_CondWait(storage->changed, storage->mutex);
    }
    SDL_UnlockMutex(storage->mutex);
}

Folder *storage_folder(Storage *storage) {
    return &storage->folder;
}
