/* Each slot's saved game in the data folder. One copy of the game at a time owns them all. Any
 * other neither reads nor writes them, and takes over when the owner quits. */
#ifndef SAVE_DISK_GAME_FILES_H
#define SAVE_DISK_GAME_FILES_H

#include "save/disk/folder.h"

typedef struct GameFile {
    Job job;
    TextBuffer text; /* what the file should hold, or nothing if it should go */
    size_t written;  /* how much of that is on disk */
    DiskEntry seen;  /* the file as this copy left it; any other was put there by something else */
    bool damaged;    /* the file could not be used whole, and must be kept */
} GameFile;

typedef struct GameFiles {
    Folder *folder;
    SaveState claim; /* done once this copy owns them, and failing while the lock will not open */
    DiskFile lock;
    bool must_load; /* this copy has just taken over */
    GameFile files[SLOT_COUNT];
} GameFiles;

extern const char *const GAME_NAMES[SLOT_COUNT];

/* Claims the files if it can, and loads them. */
void game_files_open(GameFiles *games, Folder *folder, SavedGame saved[SLOT_COUNT]);
void game_files_close(GameFiles *games);

/* Loads the game of each slot that has none waiting. */
void game_files_load(GameFiles *games, SavedGame saved[SLOT_COUNT]);

/* The game is now its first `kept` bytes followed by `added`. */
void game_files_change(GameFiles *games, SaveSlot slot, size_t kept, const char *added,
                       size_t length);

/* False if it should be tried again. Until the records are safe, a finished game stays on disk to
 * be finished again. */
bool game_files_save(GameFiles *games, bool records_safe);

#endif
