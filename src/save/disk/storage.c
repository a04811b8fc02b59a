#include "save/disk/storage.h"

#include "engine/memory.h"
#include "save/disk/writer.h"
#include "save/formats/saved_game_text.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* How much of which Classic game the writer has been given. All zeros for none. */
typedef struct SavedPrefix {
    uintptr_t text; /* generations tell apart only the games of one Recording */
    unsigned generation;
    size_t length;
} SavedPrefix;

struct Storage {
    Folder folder;
    Saver saver;
    Writer writer;
    SavedPrefix saved_prefix;
};

static SavedPrefix prefix_of(const SavedGame *saved) {
    const Recording *recording = &saved->recording;
    if (!saved->waiting || saved->mode != MODE_CLASSIC) {
        return (SavedPrefix){0};
    }
    return (SavedPrefix){(uintptr_t)recording->text, recording->generation, recording->length};
}

Storage *storage_open(const char *folder, Profile *profile) {
    Storage *storage = memory_allocate(1, sizeof *storage);
    folder_init(&storage->folder, folder);
    saver_open(&storage->saver, &storage->folder, profile);
    bool game_damaged = storage->saver.game.needs_backup;
    storage->saved_prefix = prefix_of(&profile->saved);
    writer_start(&storage->writer, &storage->saver);
    if (game_damaged) {
        storage_save_game(storage, &profile->saved);
    }
    return storage;
}

bool storage_close(Storage *storage) {
    bool all_saved = writer_stop(&storage->writer);
    for (char message[STORAGE_MESSAGE_SIZE]; storage_take_message(storage, message);) {
        fprintf(stderr, "meowstar: %s\n", message);
    }
    saver_close(&storage->saver);
    folder_free(&storage->folder);
    free(storage);
    return all_saved;
}

void storage_save_settings(Storage *storage, const Settings *settings) {
    SaveRequests *requests = writer_begin(&storage->writer);
    requests->has_settings = true;
    requests->settings = *settings;
    writer_post(&storage->writer);
}

void storage_save_records(Storage *storage, const Records *records) {
    SaveRequests *requests = writer_begin(&storage->writer);
    requests->has_records = true;
    requests->records = *records;
    writer_post(&storage->writer);
}

static bool extends(SavedPrefix now, SavedPrefix before) {
    return now.length > 0 && now.text == before.text && now.generation == before.generation &&
           now.length >= before.length;
}

void storage_save_game(Storage *storage, const SavedGame *saved) {
    SavedPrefix before = storage->saved_prefix;
    SavedPrefix now = storage->saved_prefix = prefix_of(saved);
    SaveRequests *requests = writer_begin(&storage->writer);
    if (extends(now, before) && !storage->writer.needs_whole_game) {
        requests->game = requests->game == GAME_UNCHANGED ? GAME_APPEND : requests->game;
        buffer_append(&requests->game_text, saved->recording.text + before.length,
                      now.length - before.length);
    } else {
        requests->game = saved->waiting ? GAME_REPLACE : GAME_REMOVE;
        buffer_clear(&requests->game_text);
        if (now.length > 0) {
            buffer_append(&requests->game_text, saved->recording.text, now.length);
        } else if (saved->waiting) {
            checkpoint_write(saved, &requests->game_text);
        }
    }
    writer_post(&storage->writer);
}

void storage_save_replay(Storage *storage, const Recording *recording, uint32_t id) {
    ReplayQueue replay = replay_queue_of(recording, id);
    replay_queue_join(&writer_begin(&storage->writer)->replays, &replay);
    writer_post(&storage->writer);
}

void storage_replay_path(Storage *storage, uint32_t id, char path[STORAGE_PATH_SIZE]) {
    writer_wait(&storage->writer);
    memcpy(path, folder_path(&storage->folder, replay_name(id).text).text, STORAGE_PATH_SIZE);
}

bool storage_screenshot_path(Storage *storage, char path[STORAGE_PATH_SIZE]) {
    Path found = {""};
    bool made = folder_screenshot_path(&storage->folder, &found);
    memcpy(path, found.text, STORAGE_PATH_SIZE);
    return made;
}

bool storage_take_message(Storage *storage, char message[STORAGE_MESSAGE_SIZE]) {
    return messages_take(&storage->folder.messages, message);
}
