/* The replays of finished games: each record's, each mode's last, and those that the player saves.
 */
#ifndef SAVE_DISK_REPLAY_FILES_H
#define SAVE_DISK_REPLAY_FILES_H

#include "save/disk/folder.h"

/* A list of games on their way to the disk, oldest first. */
typedef struct QueuedReplay QueuedReplay;

FileName replay_name(ReplayId replay);

/* Notes in the profile which replays are there. */
void replay_files_find(const Folder *folder, Profile *profile);

/* Removes the replays of the records that are in `before` and not in `after`. */
void replay_files_prune(const Folder *folder, const Records *before, const Records *after);

/* Copies a replay to the folder of saved ones, as `title` or that with a number. */
bool replay_files_export(const Folder *folder, ReplayId replay, const char *title, FileName *name);

/* Returns a list that holds one copy of the recording. */
QueuedReplay *replay_queue_of(const Recording *recording, uint32_t id);

/* Moves all of `later` to the end of `queue`. */
void replay_queue_join(QueuedReplay **queue, QueuedReplay **later);

/* Needs the folder's lock. False if some are left to be tried again. */
bool replay_queue_save(QueuedReplay **queue, Folder *folder);

void replay_queue_free(QueuedReplay **queue);

#endif
