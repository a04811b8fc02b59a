#include "save/disk/folder.h"

#include "platform/files.h"
#include "save/formats/saved_game_text.h"
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define LOCK_NAME "saving.lock"
#define SCREENSHOTS_NAME "screenshots"

/* Every save uses this one name, in turn, so a kill leaves at most one behind in each folder. */
#define TEMPORARY_NAME "saving.tmp"

enum {
    LOCK_WAIT_MS = 1500,
    LOCK_POLL_MS = 2,
    MAX_NUMBERED = 9999,
    FIRST_LINE_WITHIN = 16 * 1024 /* bytes: comments may come before it */
};

void folder_init(Folder *folder, const char *path) {
    char *system_path = path ? NULL : SDL_GetPrefPath("", "meowstar");
    path = path ? path : system_path;
    if (!path || !path[0]) {
        folder->error = "There is no folder for saved data";
    } else if (strlen(path) + 1 >= sizeof folder->path) {
        folder->error = "The folder's name is too long";
    } else {
        bool closed = disk_is_separator(path[strlen(path) - 1]);
        snprintf(folder->path, sizeof folder->path, "%s%s", path, closed ? "" : "/");
        folder->error = NULL;
    }
    SDL_free(system_path);
    messages_init(&folder->messages);
}

void folder_free(Folder *folder) {
    messages_free(&folder->messages);
}

Path folder_path(const Folder *folder, const char *name) {
    Path path = {""};
    if (!folder->error) {
        snprintf(path.text, sizeof path.text, "%s%s", folder->path, name);
    }
    return path;
}

FileName replay_name(uint32_t id) {
    FileName name = {REPLAYS_NAME "/last.replay"};
    if (id != 0) {
        snprintf(name.text, sizeof name.text, REPLAYS_NAME "/%08" PRIx32 ".replay", id);
    }
    return name;
}

bool folder_prepare(const Folder *folder, const char *name) {
    if (folder->error) {
        SDL_SetError("%s", folder->error);
        return false;
    }
    return folder_make(folder_path(folder, name).text);
}

bool folder_open_lock(const Folder *folder, const char *name, DiskFile *lock) {
    return folder_prepare(folder, "") &&
           disk_open(folder_path(folder, name).text, DISK_LOCKABLE, lock);
}

bool folder_lock(const Folder *folder, DiskFile *lock) {
    if (!folder_open_lock(folder, LOCK_NAME, lock)) {
        return false;
    }
    /* The other copy may be frozen, and this one must still be able to quit. */
    Uint64 deadline = SDL_GetTicks64() + LOCK_WAIT_MS;
    while (!disk_try_lock(*lock)) {
        if (SDL_GetTicks64() > deadline) {
            disk_close(*lock);
            SDL_SetError("Another copy of the game is using the folder");
            return false;
        }
        SDL_Delay(LOCK_POLL_MS);
    }
    return true;
}

bool folder_replace(const Folder *folder, const char *name, const char *text, size_t length) {
    const char *slash = strrchr(name, '/');
    FileName temporary;
    snprintf(temporary.text, sizeof temporary.text, "%.*s" TEMPORARY_NAME,
             slash ? (int)(slash - name) + 1 : 0, name);
    return file_replace(folder_path(folder, name).text, folder_path(folder, temporary.text).text,
                        text, length);
}

static bool file_holds(const char *path, const char *text, size_t length) {
    DiskEntry entry = disk_stat(path);
    if (entry.kind != ENTRY_FILE || entry.size != length) {
        return false;
    }
    size_t found_length = 0;
    char *found = file_read(path, length, &found_length);
    bool same = found && found_length == length && memcmp(found, text, length) == 0;
    free(found);
    return same;
}

bool folder_back_up(Folder *folder, const char *name, const char *text, size_t length) {
    const char *extension = strrchr(name, '.');
    for (int number = 1; number <= MAX_NUMBERED; number++) {
        FileName backup;
        snprintf(backup.text, sizeof backup.text, "%.*s.damaged-%d%s", (int)(extension - name),
                 name, number, extension);
        Path path = folder_path(folder, backup.text);
        if (disk_stat(path.text).kind == ENTRY_MISSING) {
            bool kept = text ? folder_replace(folder, backup.text, text, length)
                             : disk_rename(folder_path(folder, name).text, path.text);
            if (kept) {
                messages_add(&folder->messages, "The old %s is kept as %s.", name, backup.text);
            }
            return kept;
        }
        /* A save that keeps failing after this step must not make a copy each time. */
        if (text && file_holds(path.text, text, length)) {
            return true;
        }
    }
    SDL_SetError("Too many damaged files are kept already");
    return false;
}

FileStatus folder_file_status(const Folder *folder, const char *name) {
    Path path = folder_path(folder, name);
    char start[FIRST_LINE_WITHIN];
    size_t length = 0;
    if (disk_stat(path.text).kind == ENTRY_MISSING) {
        return FILE_WRITABLE;
    }
    if (!file_read_start(path.text, start, sizeof start, &length)) {
        return FILE_UNREADABLE;
    }
    return saved_game_is_newer(start, length) ? FILE_NEWER : FILE_WRITABLE;
}

bool folder_screenshot_path(const Folder *folder, Path *path) {
    if (!folder_prepare(folder, SCREENSHOTS_NAME)) {
        return false;
    }
    char moment[sizeof "2026-12-31-235959"] = "";
    time_t now = time(NULL);
    const struct tm *local = localtime(&now);
    if (local) {
        strftime(moment, sizeof moment, "%Y-%m-%d-%H%M%S", local);
    }
    for (int number = 1; number <= MAX_NUMBERED; number++) {
        FileName name;
        snprintf(name.text, sizeof name.text, SCREENSHOTS_NAME "/%s-%d.png", moment, number);
        *path = folder_path(folder, name.text);
        if (disk_stat(path->text).kind == ENTRY_MISSING) {
            return true;
        }
    }
    SDL_SetError("No name is free in the screenshots folder");
    return false;
}
