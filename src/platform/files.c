#include "platform/files.h"

#include "platform/disk.h"
#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { KIB = 1024, MIB = 1024 * KIB, FIRST_PIPE_CAPACITY = 64 * KIB, CAUSE_SIZE = 128 };

static bool fail(const char *cause) {
    SDL_SetError("%s", cause);
    return false;
}

static void fail_too_large(size_t limit) {
    if (limit >= MIB) {
        SDL_SetError("Larger than the limit of %u MiB", (unsigned)(limit / MIB));
    } else {
        SDL_SetError("Larger than the limit of %u bytes", (unsigned)limit);
    }
}

/* Each read asks for a byte more than is allowed or expected, which shows where the end is and
 * leaves room for the zero. */
static char *read_all(DiskFile file, size_t expected, size_t limit, size_t *length) {
    char *text = NULL;
    *length = 0;
    for (size_t capacity = expected; *length <= limit; capacity += capacity / 2) {
        size_t size = (capacity < limit ? capacity : limit) + 1;
        char *larger = realloc(text, size);
        if (!larger) {
            free(text);
            fail("Too large for the memory that is free");
            return NULL;
        }
        text = larger;
        size_t count = 0;
        if (!disk_read(file, text + *length, size - *length, &count)) {
            free(text);
            return NULL;
        }
        *length += count;
        if (*length < size) {
            text[*length] = '\0';
            return text;
        }
    }
    free(text);
    fail_too_large(limit);
    return NULL;
}

char *file_read(const char *path, size_t limit, size_t *length) {
    DiskEntry entry = disk_stat(path);
    if (entry.size > limit) {
        fail_too_large(limit);
        return NULL;
    }
    DiskFile file;
    if (!disk_open(path, DISK_READ, &file)) {
        return NULL;
    }
    size_t expected = entry.size > FIRST_PIPE_CAPACITY ? (size_t)entry.size : FIRST_PIPE_CAPACITY;
    char *text = read_all(file, expected, limit, length);
    disk_close(file);
    return text;
}

bool file_read_start(const char *path, char *buffer, size_t size, size_t *length) {
    EntryKind kind = disk_stat(path).kind;
    if (kind == ENTRY_FOLDER || kind == ENTRY_STREAM) {
        return fail("Not an ordinary file");
    }
    DiskFile file;
    if (!disk_open(path, DISK_READ, &file)) {
        return false;
    }
    bool read = disk_read(file, buffer, size, length);
    disk_close(file);
    return read;
}

bool file_write(const char *path, const void *data, size_t length) {
    DiskFile file;
    if (!disk_open(path, DISK_OVERWRITE, &file)) {
        return false;
    }
    bool written = disk_write(file, data, length);
    return disk_close(file) && written;
}

bool file_replace(const char *path, const char *temporary, const void *data, size_t length) {
    DiskFile file;
    if (!disk_open(temporary, DISK_OVERWRITE, &file)) {
        return false;
    }
    bool written = disk_write(file, data, length) && disk_sync(file);
    if (disk_close(file) && written && disk_rename(temporary, path)) {
        return true;
    }
    char cause[CAUSE_SIZE];
    snprintf(cause, sizeof cause, "%s", SDL_GetError());
    disk_remove(temporary);
    return fail(cause);
}

bool file_append(const char *path, size_t offset, const void *data, size_t length) {
    DiskFile file;
    if (!disk_open(path, DISK_UPDATE, &file)) {
        return false;
    }
    bool written = disk_truncate(file, offset) && disk_write(file, data, length) && disk_sync(file);
    return disk_close(file) && written;
}

bool folder_make(const char *path) {
    char part[DISK_PATH_SIZE];
    size_t length = strlen(path);
    if (length >= sizeof part) {
        return fail("The name is too long");
    }
    if (folder_exists(path)) {
        return true;
    }
    /* Parts such as a drive or a server cannot be made and need not be, so it is the last part
     * that decides. The first failure is the cause, as the others follow from it. */
    char cause[CAUSE_SIZE] = "";
    for (size_t end = 1; end <= length; end++) {
        if (end == length || disk_is_separator(path[end])) {
            snprintf(part, sizeof part, "%.*s", (int)end, path);
            if (!folder_exists(part) && !disk_make_folder(part) && !cause[0]) {
                snprintf(cause, sizeof cause, "%s", SDL_GetError());
            }
        }
    }
    return folder_exists(path) || fail(cause[0] ? cause : "A file is in the folder's place");
}

bool file_exists(const char *path) {
    EntryKind kind = disk_stat(path).kind;
    return kind == ENTRY_FILE || kind == ENTRY_STREAM;
}

bool folder_exists(const char *path) {
    return disk_stat(path).kind == ENTRY_FOLDER;
}

const char *path_last_part(const char *path) {
    const char *name = path;
    for (const char *at = path; *at; at++) {
        name = *at == '/' || *at == '\\' ? at + 1 : name;
    }
    return name;
}
