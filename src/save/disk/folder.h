/* The data folder: where each file is, and the steps that every save is made of. A `name` is a
 * path within the folder. A failure leaves its cause in SDL_GetError. */
#ifndef SAVE_DISK_FOLDER_H
#define SAVE_DISK_FOLDER_H

#include "platform/disk.h"
#include "save/disk/messages.h"
#include "save/formats/profile.h"

#define SETTINGS_NAME "settings.txt"
#define RECORDS_NAME "records.txt"
#define GAME_NAME "continue.txt"
#define REPLAYS_NAME "replays"

enum { NAME_SIZE = 64 };

typedef struct Folder {
    char path[STORAGE_PATH_SIZE - NAME_SIZE];
    const char *fault; /* why there is no folder at all, or NULL */
    Messages messages;
} Folder;

typedef struct Path {
    char text[STORAGE_PATH_SIZE];
} Path;

typedef struct Name {
    char text[NAME_SIZE];
} Name;

/* NULL is the system's place for this user. */
void folder_init(Folder *folder, const char *path);
void folder_free(Folder *folder);

/* Empty, and so no file's, when there is no folder. */
Path folder_path(const Folder *folder, const char *name);

/* The replay of a record, or of the last game for 0. */
Name replay_name(uint32_t id);

/* Makes a folder within it, or the folder itself for "". */
bool folder_prepare(const Folder *folder, const char *name);

/* Opens a file that exists only to be locked, making it and the folder if need be. */
bool folder_open_lock(const Folder *folder, const char *name, DiskFile *lock);

/* Takes this copy of the game's turn to write, until `lock` is closed. What follows needs it. */
bool folder_lock(const Folder *folder, DiskFile *lock);

bool folder_replace(const Folder *folder, const char *name, const char *text, size_t length);

/* Keeps a damaged file under a new name, and says so. It is copied from `text`, which leaves the
 * file in place until its mended form replaces it. With no text it is moved. */
bool folder_keep_aside(Folder *folder, const char *name, const char *text, size_t length);

typedef enum Standing { STANDING_OURS, STANDING_NEWER, STANDING_UNREADABLE } Standing;

/* Whether a replay or saved game may be replaced or removed. A missing one may. */
Standing folder_standing(const Folder *folder, const char *name);

bool folder_screenshot_path(const Folder *folder, Path *path);

#endif
