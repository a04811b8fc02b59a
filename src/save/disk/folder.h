/* The data folder: where each file is, the steps that every save is made of, and what to tell the
 * player about them. A `name` is a path within the folder. A failure leaves its cause in
 * SDL_GetError. */
#ifndef SAVE_DISK_FOLDER_H
#define SAVE_DISK_FOLDER_H

#include "platform/disk.h"
#include "save/formats/profile.h"
#include <SDL.h>

#define SETTINGS_NAME "settings.txt"
#define RECORDS_NAME "records.txt"
#define REPLAYS_NAME "replays"
#define SAVED_REPLAYS_NAME "saved-replays"
#define SCREENSHOTS_NAME "screenshots"

enum { NAME_SIZE = 128, MAX_MESSAGES = 32, MESSAGE_SIZE = 200 };

typedef struct Folder {
    char path[DISK_PATH_SIZE - NAME_SIZE];
    const char *error; /* why there is no folder at all, or NULL */
    SDL_mutex *mutex;  /* either thread may add a message */
    char messages[MAX_MESSAGES][MESSAGE_SIZE];
    int message_count;
} Folder;

typedef struct Path {
    char text[DISK_PATH_SIZE];
} Path;

typedef struct FileName {
    char text[NAME_SIZE];
} FileName;

/* With a NULL path, it uses the system's data folder for this user. */
void folder_init(Folder *folder, const char *path);

/* Returns the full path, or an empty one if there is no data folder. */
Path folder_path(const Folder *folder, const char *name);

/* Makes a folder within it, or the folder itself for "". */
bool folder_prepare(const Folder *folder, const char *name);

/* Opens a file that exists only to be locked, making it and the folder if need be. */
bool folder_open_lock(const Folder *folder, const char *name, DiskFile *lock);

/* Locks the folder against other copies of the game, until `lock` is closed. folder_replace and
 * folder_back_up need this lock. */
bool folder_lock(const Folder *folder, DiskFile *lock);

bool folder_replace(const Folder *folder, const char *name, const char *text, size_t length);

/* Puts the first number from `first` before the name's extension that makes it free, or the name of
 * a file that already holds `text`. The number 0 is not written, and `text` may be NULL. */
bool folder_number_name(const Folder *folder, FileName *name, int first, const char *text,
                        size_t length);

/* Keeps a file as NAME.WHY-N, and tells the player. It is copied from `text`, which leaves the file
 * in place until another replaces it. With no text it is moved. */
bool folder_back_up(Folder *folder, const char *name, const char *why, const char *text,
                    size_t length);

/* Queues a sentence for the player, unless the queue is full. */
__attribute__((format(printf, 2, 3))) void folder_say(Folder *folder, const char *format, ...);

/* Says what was wrong with the file `name`. */
void folder_report(Folder *folder, const char *name, const Report *report);

bool folder_take_message(Folder *folder, char text[MESSAGE_SIZE]);

typedef enum FileStatus {
    FILE_MISSING,
    FILE_WRITABLE,
    FILE_CHECKPOINT, /* writable, and an Adventure as 1.0.0 saved it */
    FILE_NEWER,
    FILE_UNREADABLE
} FileStatus;

/* Tells whether a replay or saved game may be replaced or removed. */
FileStatus folder_file_status(const Folder *folder, const char *name);

/* A new name in the screenshots folder, which it makes. */
bool folder_screenshot_path(const Folder *folder, Path *path);

#endif
