#include "save/disk/game_files.h"

#include "platform/files.h"
#include <stdlib.h>

#define LOCK_NAME "continue.lock"

const char *const GAME_NAMES[SLOT_COUNT] = {[MODE_CLASSIC] = "continue.txt",
                                            [SLOT_PAIR] = "continue-pair.txt",
                                            [MODE_ADVENTURE] = "continue-adventure.txt",
                                            [MODE_ROOFTOPS] = "continue-rooftops.txt",
                                            [MODE_DAILY] = "continue-daily.txt"};

/* The owner stays undecided while the lock cannot be opened, as in a read-only folder. */
static void claim(GameFiles *games) {
    if (games->owner == OWNER_THIS_COPY ||
        !folder_open_lock(games->folder, LOCK_NAME, &games->lock)) {
        return;
    }
    if (disk_try_lock(games->lock)) {
        games->must_load = games->owner == OWNER_OTHER_COPY;
        games->owner = OWNER_THIS_COPY;
    } else {
        games->owner = OWNER_OTHER_COPY;
        disk_close(games->lock);
    }
}

/* 1.0.0 kept an Adventure in what is now Classic's file. One rename moves it, so a kill at any
 * moment leaves it under one name or the other. Returns true if it is still in the old place. */
static bool move_old_adventure(GameFiles *games) {
    Folder *folder = games->folder;
    const char *name = GAME_NAMES[MODE_ADVENTURE];
    if (folder_file_status(folder, GAME_NAMES[MODE_CLASSIC]) != FILE_CHECKPOINT) {
        return false;
    }
    FileStatus in_the_way = folder_file_status(folder, name);
    bool may_move = games->owner == OWNER_THIS_COPY && in_the_way != FILE_NEWER &&
                    (in_the_way == FILE_MISSING || folder_back_up(folder, name, "other", NULL, 0));
    return !may_move || !disk_rename(folder_path(folder, GAME_NAMES[MODE_CLASSIC]).text,
                                     folder_path(folder, name).text);
}

static void load(GameFiles *games, SaveSlot slot, const char *name, SavedGame *saved) {
    GameFile *file = &games->files[slot];
    Path path = folder_path(games->folder, name);
    FileStatus status = folder_file_status(games->folder, name);
    if (status == FILE_UNREADABLE) {
        folder_say(games->folder, "Could not read %s: %s.", name, SDL_GetError());
    }
    if (status == FILE_MISSING || status == FILE_UNREADABLE) {
        return;
    }
    file->seen = disk_stat(path.text);
    Report report = {.newer = status == FILE_NEWER};
    size_t length = 0;
    char *text = report.newer ? NULL : file_read(path.text, REPLAY_MAX_BYTES, &length);
    if (text) {
        report = saved_game_read(text, length, slot, saved);
    } else if (!report.newer) {
        problem_set(&report.problems[report.count++], 0, "%s", SDL_GetError());
    }
    free(text);
    folder_report(games->folder, name, &report);
    if (saved->waiting) {
        game_files_change(games, slot, 0, &saved->recording.lines);
        saved->recording.stored = file->text.length;
        saved->played_at = file->seen.modified;
    }
    file->waiting = file->damaged = report.count > 0;
    file->written = file->damaged || status == FILE_CHECKPOINT ? 0 : file->text.length;
}

void game_files_load(GameFiles *games, SavedGame saved[SLOT_COUNT]) {
    games->must_load = false;
    bool unmoved = move_old_adventure(games);
    for (SaveSlot slot = 0; slot < SLOT_COUNT; slot++) {
        if (!saved[slot].waiting && !(unmoved && slot == MODE_CLASSIC)) {
            load(games, slot, GAME_NAMES[slot], &saved[slot]);
        }
    }
    if (unmoved && !saved[MODE_ADVENTURE].waiting) {
        load(games, MODE_ADVENTURE, GAME_NAMES[MODE_CLASSIC], &saved[MODE_ADVENTURE]);
    }
}

void game_files_open(GameFiles *games, Folder *folder, SavedGame saved[SLOT_COUNT]) {
    *games = (GameFiles){.folder = folder};
    claim(games);
    for (GameFile *file = games->files; file < games->files + SLOT_COUNT; file++) {
        buffer_reserve(&file->text, RECORDING_ROOM);
        file->state = games->owner == OWNER_THIS_COPY    ? SAVE_DONE
                      : games->owner == OWNER_OTHER_COPY ? SAVE_LEFT_TO_OTHER_COPY
                                                         : SAVE_FAILING;
    }
    if (games->owner != OWNER_OTHER_COPY) {
        game_files_load(games, saved);
    }
}

void game_files_close(GameFiles *games) {
    if (games->owner == OWNER_THIS_COPY) {
        disk_close(games->lock);
    }
    for (SaveSlot slot = 0; slot < SLOT_COUNT; slot++) {
        buffer_free(&games->files[slot].text);
    }
}

void game_files_change(GameFiles *games, SaveSlot slot, size_t kept, const TextBuffer *added) {
    GameFile *file = &games->files[slot];
    file->text.length = kept;
    buffer_append(&file->text, added->text, added->length);
    file->written = kept > 0 ? file->written : 0;
    /* A game that was never this copy's to write is not its to remove. */
    file->waiting = file->text.length > 0 || games->owner != OWNER_OTHER_COPY;
}

/* Starting at `written` also overwrites whatever a crash or a failed append left after it. */
static bool append(GameFile *file, const char *path) {
    size_t count = file->text.length - file->written;
    bool done =
        count == 0 || file_append(path, file->written, file->text.text + file->written, count);
    file->written += done ? count : 0;
    file->seen = disk_stat(path);
    return done;
}

/* A copy leaves the file in place until ours replaces it. With none to come, it is moved. */
static bool keep_aside(Folder *folder, const char *name, const GameFile *file, const char *why) {
    size_t length = 0;
    char *text = file->text.length > 0
                     ? file_read(folder_path(folder, name).text, REPLAY_MAX_BYTES, &length)
                     : NULL;
    bool kept = folder_back_up(folder, name, why, text, length);
    free(text);
    return kept;
}

static SaveState rewrite(Folder *folder, const char *name, GameFile *file) {
    Path path = folder_path(folder, name);
    const TextBuffer *text = &file->text;
    FileStatus status = folder_file_status(folder, name);
    if (status == FILE_NEWER || status == FILE_UNREADABLE) {
        return status == FILE_NEWER ? SAVE_BLOCKED_BY_NEWER_FILE : SAVE_FAILING;
    }
    bool ours = disk_entries_match(disk_stat(path.text), file->seen);
    bool must_keep = ours ? file->damaged : !file_is_start_of(path.text, text->text, text->length);
    if (status != FILE_MISSING && must_keep &&
        !keep_aside(folder, name, file, ours ? "damaged" : "other")) {
        return SAVE_FAILING;
    }
    if (text->length > 0 ? !folder_replace(folder, name, text->text, text->length)
                         : !file_remove(path.text)) {
        return SAVE_FAILING;
    }
    file->damaged = false;
    file->written = text->length;
    file->seen = disk_stat(path.text);
    return SAVE_DONE;
}

static SaveState save(GameFiles *games, const char *name, GameFile *file) {
    Path path = folder_path(games->folder, name);
    if (games->owner == OWNER_OTHER_COPY) {
        return SAVE_LEFT_TO_OTHER_COPY;
    }
    if (games->owner == OWNER_UNDECIDED) {
        /* Where there is no file, its removal has not failed. */
        return file->text.length == 0 && !file_exists(path.text) ? SAVE_DONE : SAVE_FAILING;
    }
    if (file->written > 0 && disk_entries_match(disk_stat(path.text), file->seen)) {
        return append(file, path.text) ? SAVE_DONE : SAVE_FAILING;
    }
    DiskFile lock;
    if (!folder_lock(games->folder, &lock)) {
        return SAVE_FAILING;
    }
    SaveState state = rewrite(games->folder, name, file);
    disk_close(lock);
    return state;
}

static void report(Folder *folder, const char *name, GameFile *file) {
    if (file->state == file->reported) {
        return;
    }
    file->reported = file->state;
    if (file->state == SAVE_FAILING) {
        folder_say(folder, "Could not save %s: %s.", name, SDL_GetError());
    } else if (file->state == SAVE_LEFT_TO_OTHER_COPY) {
        folder_say(
            folder,
            "Another copy of MeowStar is running, so this game is not saved until it quits.");
    } else if (file->state == SAVE_BLOCKED_BY_NEWER_FILE) {
        folder_say(folder, "%s is from a newer version, so this game is not saved for Continue.",
                   name);
    }
}

bool game_files_save(GameFiles *games, bool records_safe) {
    bool all_saved = true;
    claim(games);
    for (SaveSlot slot = 0; slot < SLOT_COUNT; slot++) {
        GameFile *file = &games->files[slot];
        if (!file->waiting) {
            file->state = games->must_load ? SAVE_DONE : file->state;
        } else if (!records_safe && file->written == 0 && games->owner == OWNER_THIS_COPY) {
            file->state = SAVE_FAILING;
        } else {
            file->state = save(games, GAME_NAMES[slot], file);
            file->waiting = file->state == SAVE_FAILING || file->state == SAVE_LEFT_TO_OTHER_COPY;
            report(games->folder, GAME_NAMES[slot], file);
        }
        all_saved = all_saved && !(file->waiting && file->state == SAVE_FAILING);
    }
    return all_saved;
}
