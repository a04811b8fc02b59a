#include "save/disk/game_file.h"

#include "platform/files.h"
#include "save/formats/saved_game_text.h"
#include <stdlib.h>

#define LOCK_NAME "continue.lock"

/* The owner stays undecided while the lock cannot be opened, as in a read-only folder. */
static bool decide_owner(GameFile *file) {
    if (file->ownership != OWNER_UNDECIDED) {
        return true;
    }
    if (!folder_open_lock(file->folder, LOCK_NAME, &file->lock)) {
        return false;
    }
    file->ownership = disk_try_lock(file->lock) ? OWNER_THIS_COPY : OWNER_OTHER_COPY;
    if (file->ownership == OWNER_OTHER_COPY) {
        disk_close(file->lock);
    }
    return true;
}

static Report read_game(const Folder *folder, SavedGame *saved) {
    FileStatus status = folder_file_status(folder, GAME_NAME);
    Report report = {.newer = status == FILE_NEWER};
    size_t length = 0;
    char *text = status == FILE_WRITABLE
                     ? file_read(folder_path(folder, GAME_NAME).text, REPLAY_MAX_BYTES, &length)
                     : NULL;
    if (text) {
        report = saved_game_read(text, length, saved);
    } else if (!report.newer) {
        problem_set(&report.problems[report.count++], 0, "%s", SDL_GetError());
    }
    free(text);
    return report;
}

static void load(GameFile *file, SavedGame *saved) {
    Report report = read_game(file->folder, saved);
    messages_add_report(&file->folder->messages, GAME_NAME, &report);
    file->newer = report.newer;
    file->needs_backup = report.count > 0;
    bool classic = saved->waiting && saved->mode == MODE_CLASSIC;
    if (classic && file->ownership == OWNER_THIS_COPY && !file->needs_backup) {
        file->written = saved->recording.length;
    } else {
        file->needs_whole_game = true;
    }
}

void game_file_open(GameFile *file, Folder *folder, SavedGame *saved) {
    *file = (GameFile){.folder = folder};
    buffer_reserve(&file->unwritten, GAME_TEXT_CAPACITY);
    decide_owner(file);
    if (file->ownership != OWNER_OTHER_COPY &&
        disk_stat(folder_path(folder, GAME_NAME).text).kind != ENTRY_MISSING) {
        load(file, saved);
    }
}

void game_file_close(GameFile *file) {
    if (file->ownership == OWNER_THIS_COPY) {
        disk_close(file->lock);
    }
    buffer_free(&file->unwritten);
}

void game_file_change(GameFile *file, GameChange change, const TextBuffer *text) {
    if (change == GAME_UNCHANGED || (change == GAME_APPEND && file->needs_whole_game)) {
        return;
    }
    if (change != GAME_APPEND) {
        buffer_clear(&file->unwritten);
        file->needs_whole_game = false;
    }
    buffer_append(&file->unwritten, text->text, text->length);
    if (change != GAME_APPEND || file->change == GAME_UNCHANGED) {
        file->change = change;
    }
}

/* Starting at `written` also overwrites whatever a crash or a failed append left after it. */
static bool append(GameFile *file) {
    Path path = folder_path(file->folder, GAME_NAME);
    DiskEntry entry = disk_stat(path.text);
    if (entry.kind != ENTRY_UNKNOWN && entry.size < file->written) {
        file->needs_whole_game = true;
        return true;
    }
    if (!file_append(path.text, file->written, file->unwritten.text, file->unwritten.length)) {
        return false;
    }
    file->written += file->unwritten.length;
    return true;
}

static bool back_up(GameFile *file) {
    Path path = folder_path(file->folder, GAME_NAME);
    if (disk_stat(path.text).kind == ENTRY_MISSING) {
        return true;
    }
    /* With nothing to put in its place, it need only be moved. */
    size_t length = 0;
    char *text =
        file->change == GAME_REPLACE ? file_read(path.text, REPLAY_MAX_BYTES, &length) : NULL;
    bool kept = folder_back_up(file->folder, GAME_NAME, text, length);
    free(text);
    return kept;
}

static bool replace_or_remove(GameFile *file) {
    FileStatus status = folder_file_status(file->folder, GAME_NAME);
    if (status != FILE_WRITABLE) {
        file->newer = status == FILE_NEWER;
        return file->newer;
    }
    if (file->needs_backup && !back_up(file)) {
        return false;
    }
    file->needs_backup = false;
    if (file->change == GAME_REMOVE) {
        return disk_remove(folder_path(file->folder, GAME_NAME).text);
    }
    file->written = file->unwritten.length;
    return folder_replace(file->folder, GAME_NAME, file->unwritten.text, file->unwritten.length);
}

static bool may_write(const GameFile *file) {
    return file->ownership == OWNER_THIS_COPY && !file->newer;
}

static bool apply_change(GameFile *file) {
    if (file->change == GAME_APPEND) {
        return append(file);
    }
    DiskFile lock;
    if (!folder_lock(file->folder, &lock)) {
        return false;
    }
    bool done = replace_or_remove(file);
    disk_close(lock);
    return done;
}

bool game_file_save(GameFile *file) {
    if (!decide_owner(file)) {
        /* Where there is no file, its removal has not failed. */
        if (file->change != GAME_REMOVE || file_exists(folder_path(file->folder, GAME_NAME).text)) {
            return false;
        }
    } else if (may_write(file) && !apply_change(file)) {
        return false;
    }
    if (!may_write(file) && file->change != GAME_REMOVE && !file->warned) {
        messages_add(&file->folder->messages, "%s, so this game is not saved for Continue.",
                     file->newer ? GAME_NAME " is from a newer version"
                                 : "Another copy of MeowStar is running");
        file->warned = true;
    }
    file->change = GAME_UNCHANGED;
    buffer_clear(&file->unwritten);
    return true;
}
