#include "save/disk/folder.h"

#include "platform/files.h"
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#define LOCK_NAME "saving.lock"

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
    }
    SDL_free(system_path);
    folder->mutex = SDL_CreateMutex();
}

Path folder_path(const Folder *folder, const char *name) {
    Path path = {""};
    if (!folder->error) {
        snprintf(path.text, sizeof path.text, "%s%s", folder->path, name);
    }
    return path;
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
    return file_replace(folder_path(folder, name).text, TEMPORARY_NAME, text, length);
}

bool folder_number_name(const Folder *folder, FileName *name, int first, const char *text,
                        size_t length) {
    const FileName plain = *name;
    const char *extension = strrchr(plain.text, '.');
    for (int number = first; number <= MAX_NUMBERED; number++) {
        if (number > 0) {
            snprintf(name->text, sizeof name->text, "%.*s-%d%s", (int)(extension - plain.text),
                     plain.text, number, extension);
        }
        Path path = folder_path(folder, name->text);
        DiskEntry entry = disk_stat(path.text);
        if (entry.kind == ENTRY_MISSING ||
            (text && entry.size == length && file_is_start_of(path.text, text, length))) {
            return true;
        }
    }
    SDL_SetError("Too many such files are kept already");
    return false;
}

bool folder_back_up(Folder *folder, const char *name, const char *why, const char *text,
                    size_t length) {
    const char *extension = strrchr(name, '.');
    FileName backup;
    snprintf(backup.text, sizeof backup.text, "%.*s.%s%s", (int)(extension - name), name, why,
             extension);
    if (!folder_number_name(folder, &backup, 1, text, length)) {
        return false;
    }
    /* A save that keeps failing after this step must not make a copy each time. */
    Path path = folder_path(folder, backup.text);
    if (file_exists(path.text)) {
        return true;
    }
    bool kept = text ? folder_replace(folder, backup.text, text, length)
                     : disk_rename(folder_path(folder, name).text, path.text);
    if (kept) {
        folder_say(folder, "The old %s is kept as %s.", name, backup.text);
    }
    return kept;
}

void folder_say(Folder *folder, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    SDL_LockMutex(folder->mutex);
    if (folder->message_count < MAX_MESSAGES) {
        vsnprintf(folder->messages[folder->message_count++], MESSAGE_SIZE, format, arguments);
    }
    SDL_UnlockMutex(folder->mutex);
    va_end(arguments);
}

void folder_report(Folder *folder, const char *name, const Report *report) {
    if (report->newer) {
        folder_say(folder, "%s is from a newer version of the game, so it is left alone.", name);
    }
    for (int i = 0; i < report->count; i++) {
        const Problem *problem = &report->problems[i];
        if (problem->line > 0) {
            folder_say(folder, "%s, line %d: %s.", name, problem->line, problem->message);
        } else {
            folder_say(folder, "%s: %s.", name, problem->message);
        }
    }
}

bool folder_take_message(Folder *folder, char text[MESSAGE_SIZE]) {
    SDL_LockMutex(folder->mutex);
    bool any = folder->message_count > 0;
    if (any) {
        memcpy(text, folder->messages[0], MESSAGE_SIZE);
        memmove(folder->messages, folder->messages + 1,
                (size_t)--folder->message_count * MESSAGE_SIZE);
    }
    SDL_UnlockMutex(folder->mutex);
    return any;
}

FileStatus folder_file_status(const Folder *folder, const char *name) {
    Path path = folder_path(folder, name);
    char start[FIRST_LINE_WITHIN];
    size_t length = 0;
    if (disk_stat(path.text).kind == ENTRY_MISSING) {
        return FILE_MISSING;
    }
    if (!file_read_start(path.text, start, sizeof start, &length)) {
        return FILE_UNREADABLE;
    }
    if (saved_game_is_newer(start, length)) {
        return FILE_NEWER;
    }
    return saved_game_is_checkpoint(start, length) ? FILE_CHECKPOINT : FILE_WRITABLE;
}

bool folder_screenshot_path(const Folder *folder, Path *path) {
    FileName name = {SCREENSHOTS_NAME "/screenshot.png"};
    time_t now = time(NULL);
    const struct tm *local = localtime(&now);
    if (local) {
        strftime(name.text, sizeof name.text, SCREENSHOTS_NAME "/%Y-%m-%d-%H%M%S.png", local);
    }
    bool found =
        folder_prepare(folder, SCREENSHOTS_NAME) && folder_number_name(folder, &name, 1, NULL, 0);
    *path = folder_path(folder, name.text);
    return found;
}
