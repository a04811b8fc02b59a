#include "save/disk/game_file.h"

#include "platform/files.h"
#include "save/formats/saved_game_text.h"
#include <stdlib.h>

#define LOCK_NAME "continue.lock"

/* It stays undecided while the lock cannot be opened, as in a read-only folder. */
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
    Standing standing = folder_standing(folder, GAME_NAME);
    Report report = {.newer = standing == STANDING_NEWER};
    size_t length = 0;
    char *text = standing == STANDING_OURS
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
    file->set_aside = report.count > 0;
    bool classic = saved->waiting && saved->mode == MODE_CLASSIC;
    if (classic && file->ownership == OWNER_THIS_COPY && !file->set_aside) {
        file->written = saved->recording.length;
    } else {
        file->lost_start = true;
    }
}

void game_file_open(GameFile *file, Folder *folder, SavedGame *saved) {
    *file = (GameFile){.folder = folder};
    buffer_reserve(&file->unwritten, GAME_TEXT_ROOM);
    decide_owner(file);
    if (file->ownership != OWNER_OTHER_COPY &&
        disk_look_up(folder_path(folder, GAME_NAME).text).kind != ENTRY_MISSING) {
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
    if (change == GAME_UNCHANGED || (change == GAME_APPEND && file->lost_start)) {
        return;
    }
    if (change != GAME_APPEND) {
        buffer_clear(&file->unwritten);
        file->lost_start = false;
    }
    buffer_append(&file->unwritten, text->text, text->length);
    if (change != GAME_APPEND || file->change == GAME_UNCHANGED) {
        file->change = change;
    }
}

/* Starting at `written` also mends whatever a crash or a failed append left after it. */
static bool append(GameFile *file) {
    Path path = folder_path(file->folder, GAME_NAME);
    DiskEntry entry = disk_look_up(path.text);
    if (entry.kind != ENTRY_UNKNOWN && entry.size < file->written) {
        file->lost_start = true;
        return true;
    }
    if (!file_append(path.text, file->written, file->unwritten.text, file->unwritten.length)) {
        return false;
    }
    file->written += file->unwritten.length;
    return true;
}

static bool keep_aside(GameFile *file) {
    Path path = folder_path(file->folder, GAME_NAME);
    if (disk_look_up(path.text).kind == ENTRY_MISSING) {
        return true;
    }
    /* With nothing to put in its place, it need only be moved. */
    size_t length = 0;
    char *text =
        file->change == GAME_REPLACE ? file_read(path.text, REPLAY_MAX_BYTES, &length) : NULL;
    bool kept = folder_keep_aside(file->folder, GAME_NAME, text, length);
    free(text);
    return kept;
}

static bool replace_or_remove(GameFile *file) {
    Standing standing = folder_standing(file->folder, GAME_NAME);
    if (standing != STANDING_OURS) {
        file->newer = standing == STANDING_NEWER;
        return file->newer;
    }
    if (file->set_aside && !keep_aside(file)) {
        return false;
    }
    file->set_aside = false;
    if (file->change == GAME_REMOVE) {
        return disk_remove(folder_path(file->folder, GAME_NAME).text);
    }
    file->written = file->unwritten.length;
    return folder_replace(file->folder, GAME_NAME, file->unwritten.text, file->unwritten.length);
}

static bool may_write(const GameFile *file) {
    return file->ownership == OWNER_THIS_COPY && !file->newer;
}

static bool carry_out(GameFile *file) {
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
    } else if (may_write(file) && !carry_out(file)) {
        return false;
    }
    if (!may_write(file) && file->change != GAME_REMOVE && !file->told) {
        messages_add(&file->folder->messages, "%s, so this game is not saved for Continue.",
                     file->newer ? GAME_NAME " is from a newer version"
                                 : "Another copy of MeowStar is running");
        file->told = true;
    }
    file->change = GAME_UNCHANGED;
    buffer_clear(&file->unwritten);
    return true;
}
