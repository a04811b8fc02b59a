/* The player's data folder. Loading happens once, when it is opened. A save only hands a copy to
 * a thread that does the writing, so it never stalls a frame, and allocates nothing. What goes
 * wrong comes back as messages for the screen. docs/saved-data.md describes the files. */
#ifndef SAVE_DISK_STORAGE_H
#define SAVE_DISK_STORAGE_H

#include "save/disk/sizes.h"
#include "save/formats/profile.h"

typedef struct Storage Storage;

/* Fills in `profile`, which holds the defaults, from `folder`, or from the system's place for
 * this user if that is NULL. It never fails: with no usable folder, saves give a message. */
Storage *storage_open(const char *folder, Profile *profile);

/* Finishes every save first, and prints the messages not yet taken to standard error. False if
 * something could not be saved in the end. */
bool storage_close(Storage *storage);

void storage_save_settings(Storage *storage, const Settings *settings);
void storage_save_records(Storage *storage, const Records *records);

/* Makes the folder agree with `saved`: appends what a Classic game has added, replaces the file
 * for another game, and removes it when no game is waiting. */
void storage_save_game(Storage *storage, const SavedGame *saved);

/* Keeps a finished game as the last game's replay, and as that of the record `id` unless that is
 * 0. Call it before saving the records and the game: they reach the disk in that order. It is the
 * one save that allocates, as play is over by then. */
void storage_save_replay(Storage *storage, const Recording *recording, uint32_t id);

/* Where the replay of record `id` is, or the last game's for 0. It waits for one being written. */
void storage_replay_path(Storage *storage, uint32_t id, char path[STORAGE_PATH_SIZE]);

/* A new name in the screenshots folder, which it makes. False if it cannot. */
bool storage_screenshot_path(Storage *storage, char path[STORAGE_PATH_SIZE]);

/* Takes the oldest message not yet shown: a short sentence that names the file and the cause. */
bool storage_take_message(Storage *storage, char message[STORAGE_MESSAGE_SIZE]);

#endif
