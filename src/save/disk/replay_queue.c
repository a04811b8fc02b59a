#include "save/disk/replay_queue.h"

#include "engine/memory.h"
#include <stdlib.h>
#include <string.h>

struct QueuedReplay {
    QueuedReplay *next;
    uint32_t id; /* 0 if it is no record, or that file has been written */
    size_t length;
    char text[];
};

ReplayQueue replay_queue_of(const Recording *recording, uint32_t id) {
    QueuedReplay *replay = memory_allocate(1, sizeof *replay + recording->length);
    replay->id = id;
    replay->length = recording->length;
    memcpy(replay->text, recording->text, recording->length);
    return (ReplayQueue){replay};
}

void replay_queue_join(ReplayQueue *queue, ReplayQueue *later) {
    QueuedReplay **end = &queue->first;
    while (*end) {
        end = &(*end)->next;
    }
    *end = later->first;
    later->first = NULL;
}

static void drop_first(ReplayQueue *queue) {
    QueuedReplay *first = queue->first;
    queue->first = first->next;
    free(first);
}

static bool save_as(const QueuedReplay *replay, uint32_t id, Folder *folder) {
    FileName name = replay_name(id);
    FileStatus status = folder_file_status(folder, name.text);
    if (status == FILE_NEWER) {
        messages_add_report(&folder->messages, name.text, &(Report){.newer = true});
        return true;
    }
    return status == FILE_WRITABLE && folder_prepare(folder, REPLAYS_NAME) &&
           folder_replace(folder, name.text, replay->text, replay->length);
}

bool replay_queue_save(ReplayQueue *queue, Folder *folder) {
    while (queue->first) {
        QueuedReplay *replay = queue->first;
        if (replay->id != 0 && !save_as(replay, replay->id, folder)) {
            return false;
        }
        replay->id = 0;
        if (!replay->next && !save_as(replay, 0, folder)) {
            return false;
        }
        drop_first(queue);
    }
    return true;
}

void replay_queue_free(ReplayQueue *queue) {
    while (queue->first) {
        drop_first(queue);
    }
}
