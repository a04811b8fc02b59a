/* continue.txt in the data folder. One copy of the game at a time owns it, from opening the folder
 * until it quits; any other neither reads nor writes it. Only the text that has not reached the
 * disk is held here. */
#ifndef SAVE_DISK_GAME_FILE_H
#define SAVE_DISK_GAME_FILE_H

#include "save/disk/folder.h"
#include "save/formats/text_buffer.h"

typedef enum GameChange { GAME_UNCHANGED, GAME_APPEND, GAME_REPLACE, GAME_REMOVE } GameChange;

/* Room for several minutes of play, in case the disk falls behind. */
enum { GAME_TEXT_CAPACITY = 1024 * 1024 };

typedef enum Ownership { OWNER_UNDECIDED, OWNER_THIS_COPY, OWNER_OTHER_COPY } Ownership;

typedef struct GameFile {
    Folder *folder;
    Ownership ownership;
    DiskFile lock;
    GameChange change; /* what is still to be done */
    TextBuffer unwritten;
    size_t written;        /* the bytes on disk that are known to be good */
    bool needs_backup;     /* the file on disk could not be used whole, and must be kept */
    bool needs_whole_game; /* the file has gone, so only the game's whole text can be saved */
    bool newer;            /* a later game wrote the file */
    bool warned;           /* the player knows that games are not being saved */
} GameFile;

/* Claims the file if it can, and loads it. */
void game_file_open(GameFile *file, Folder *folder, SavedGame *saved);
void game_file_close(GameFile *file);

/* Adds a later change to the one still to be done. */
void game_file_change(GameFile *file, GameChange change, const TextBuffer *text);

/* Carries the change out, taking the folder's lock if it has to. False if it should be tried
 * again. */
bool game_file_save(GameFile *file);

#endif
