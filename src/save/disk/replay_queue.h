/* Finished games on their way to the replays folder, oldest first. */
#ifndef SAVE_DISK_REPLAY_QUEUE_H
#define SAVE_DISK_REPLAY_QUEUE_H

#include "save/disk/folder.h"

typedef struct QueuedReplay QueuedReplay;

typedef struct ReplayQueue {
    QueuedReplay *first;
} ReplayQueue;

/* Returns a queue that holds one copy of the recording. It will be saved as the last game, and also
 * under the record `id` unless that is 0. */
ReplayQueue replay_queue_of(const Recording *recording, uint32_t id);

/* Moves all of `later` to the end of `queue`. */
void replay_queue_join(ReplayQueue *queue, ReplayQueue *later);

/* Needs the folder's lock. False if some are left to be tried again. */
bool replay_queue_save(ReplayQueue *queue, Folder *folder);

void replay_queue_free(ReplayQueue *queue);

#endif
