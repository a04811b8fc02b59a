#include "save/disk/storage.h"

#include "engine/memory.h"
#include "save/disk/documents.h"
#include "save/disk/game_files.h"
#include "save/disk/replay_files.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RETRY_MS = 1000, REQUEST_ROOM = 16 * 1024 * 1024 /* a minute of saves, for a slow disk */ };

/* In the queue, `length` bytes of what is to be saved follow it. */
typedef struct SaveRequest {
    enum { NEW_SETTINGS, NEW_RECORDS, NEW_REPLAY, MORE_OF_GAME } kind;
    size_t length;
    ReplayId replay;
    SaveSlot slot;
    size_t kept; /* how much of the slot's game stays */
} SaveRequest;

struct Storage {
    Folder folder;
    SDL_Thread *thread;
    SDL_sem *wake;
    SDL_atomic_t stopping;

    SDL_mutex *queue_mutex; /* never held over a call to the disk */
    TextBuffer queue;

    SDL_mutex *disk; /* guards the rest */
    Documents documents;
    Job replays_job;
    QueuedReplay *replays;
    GameFiles games;
};

static void post(Storage *storage, SaveRequest request, const void *data) {
    SDL_LockMutex(storage->queue_mutex);
    buffer_append(&storage->queue, (const char *)&request, sizeof request);
    buffer_append(&storage->queue, data, request.length);
    SDL_UnlockMutex(storage->queue_mutex);
    /* One wake serves all the requests before it. */
    if (SDL_SemValue(storage->wake) == 0) {
        SDL_SemPost(storage->wake);
    }
}

static void take(Storage *storage, const SaveRequest *request, const char *data) {
    Documents *documents = &storage->documents;
    if (request->kind == NEW_SETTINGS) {
        const Settings before = documents->wanted_settings;
        memcpy(&documents->wanted_settings, data, sizeof(Settings));
        documents->changed_settings |= settings_that_differ(&before, &documents->wanted_settings);
        documents->settings.waiting = true;
    } else if (request->kind == NEW_RECORDS) {
        memcpy(&documents->wanted, data, sizeof(Records));
        documents->records.waiting = true;
        documents->records_set_aside = false;
    } else if (request->kind == NEW_REPLAY) {
        replay_queue_add(&storage->replays, request->replay, data, request->length);
        storage->replays_job.waiting = true;
    } else {
        game_files_change(&storage->games, request->slot, request->kept, data, request->length);
    }
}

static void take_requests(Storage *storage) {
    SDL_LockMutex(storage->queue_mutex);
    SaveRequest request;
    for (size_t at = 0; at < storage->queue.length; at += sizeof request + request.length) {
        memcpy(&request, storage->queue.text + at, sizeof request);
        take(storage, &request, storage->queue.text + at + sizeof request);
    }
    storage->queue.length = 0;
    SDL_UnlockMutex(storage->queue_mutex);
}

/* Returns true if the job is no longer waiting. */
static bool do_job(Storage *storage, Job *job) {
    Documents *documents = &storage->documents;
    Folder *folder = &storage->folder;
    DiskFile lock;
    if (job->waiting && folder_lock(folder, &lock)) {
        folder_end_job(folder, job,
                       job == &documents->settings  ? documents_save_settings(documents)
                       : job == &documents->records ? documents_save_records(documents)
                                                    : replay_queue_save(&storage->replays, folder));
        disk_close(lock);
    } else if (job->waiting) {
        folder_end_job(folder, job, SAVE_FAILING);
    }
    return !job->waiting;
}

/* Either thread may call it. True if nothing is left waiting. */
static bool attempt(Storage *storage) {
    Documents *documents = &storage->documents;
    SDL_LockMutex(storage->disk);
    take_requests(storage);
    bool settings = do_job(storage, &documents->settings);
    bool replays = do_job(storage, &storage->replays_job);
    bool records = do_job(storage, &documents->records);
    bool games = game_files_save(&storage->games, records || documents->records_set_aside);
    SDL_UnlockMutex(storage->disk);
    return settings && replays && records && games;
}

static int keep_saving(void *context) {
    Storage *storage = context;
    while (!SDL_AtomicGet(&storage->stopping)) {
        attempt(storage);
        SDL_SemWaitTimeout(storage->wake, RETRY_MS);
    }
    return 0;
}

Storage *storage_open(const char *folder, Profile *profile) {
    Storage *storage = memory_allocate(1, sizeof *storage);
    folder_init(&storage->folder, folder);
    documents_open(&storage->documents, &storage->folder, profile);
    storage->replays_job.name = "the game in " REPLAYS_NAME "/";
    replay_files_find(&storage->folder, profile);
    game_files_open(&storage->games, &storage->folder, profile->saved);
    buffer_reserve(&storage->queue, REQUEST_ROOM);
    storage->queue_mutex = SDL_CreateMutex();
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
    buffer_free(&storage->queue);
    replay_queue_free(storage->replays);
    game_files_close(&storage->games);
    buffer_free(&storage->documents.text);
    SDL_DestroySemaphore(storage->wake);
    SDL_DestroyMutex(storage->disk);
    SDL_DestroyMutex(storage->queue_mutex);
    SDL_DestroyMutex(storage->folder.mutex);
    free(storage);
    return all_saved;
}

void storage_save_settings(Storage *storage, const Settings *settings) {
    post(storage, (SaveRequest){NEW_SETTINGS, sizeof *settings}, settings);
}

void storage_save_records(Storage *storage, const Records *records) {
    post(storage, (SaveRequest){NEW_RECORDS, sizeof *records}, records);
}

void storage_save_game(Storage *storage, SaveSlot slot, SavedGame *saved) {
    Recording *recording = &saved->recording;
    size_t kept = saved->waiting ? recording->stored : 0;
    recording->stored = saved->waiting ? recording->lines.length : 0;
    post(storage, (SaveRequest){MORE_OF_GAME, recording->stored - kept, .slot = slot, .kept = kept},
         saved->waiting ? recording->lines.text + kept : "");
}

void storage_save_replay(Storage *storage, const Recording *recording, uint32_t id) {
    ReplayId replay = {recording->outline.start.mode, id};
    post(storage, (SaveRequest){NEW_REPLAY, recording->lines.length, replay},
         recording->lines.text);
}

void storage_save_ghost(Storage *storage, const Recording *recording) {
    post(storage, (SaveRequest){NEW_REPLAY, recording->lines.length, {.is_ghost = true}},
         recording->lines.text);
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
        profile->saved[slot].state = storage->games.files[slot].job.state;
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
