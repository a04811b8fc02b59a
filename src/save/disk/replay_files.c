#include "save/disk/replay_files.h"

#include "engine/memory.h"
#include "platform/files.h"
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct QueuedReplay {
    QueuedReplay *next;
    ReplayId replay; /* its id becomes 0 once the record's file has been written */
    size_t length;
    char text[];
};

FileName replay_name(ReplayId replay) {
    FileName name = {REPLAYS_NAME "/last.replay"}; /* Classic's, as 1.0.0 named it */
    if (replay.id != 0) {
        snprintf(name.text, sizeof name.text, REPLAYS_NAME "/%08" PRIx32 ".replay", replay.id);
    } else if (replay.mode != MODE_CLASSIC) {
        snprintf(name.text, sizeof name.text, REPLAYS_NAME "/last-%s.replay",
                 MODE_WORDS[replay.mode]);
    }
    return name;
}

static Path path_of(const Folder *folder, ReplayId replay) {
    return folder_path(folder, replay_name(replay).text);
}

void replay_files_find(const Folder *folder, Profile *profile) {
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        profile->has_last_replay[mode] = file_exists(path_of(folder, (ReplayId){mode}).text);
    }
    for (BoardId id = 0; id < BOARD_COUNT; id++) {
        Board *board = &profile->records.boards[id];
        for (Record *record = board->records; record < board->records + board->count; record++) {
            record->has_replay = file_exists(path_of(folder, (ReplayId){.id = record->id}).text);
        }
    }
    DailyBests *days = &profile->records.daily;
    for (DailyBest *best = days->all; best < days->all + days->count; best++) {
        best->has_replay = file_exists(path_of(folder, (ReplayId){.id = best->id}).text);
    }
}

/* A replay that cannot be removed only wastes a little space, so that is not reported. */
static void remove_replay(const Folder *folder, uint32_t id) {
    ReplayId replay = {.id = id};
    if (folder_file_status(folder, replay_name(replay).text) == FILE_WRITABLE) {
        disk_remove(path_of(folder, replay).text);
    }
}

/* A run on the day's street is on two boards, and may drop off only one. */
static bool is_on_a_board(const Records *records, uint32_t id) {
    BoardId board = 0;
    while (board < BOARD_COUNT && !board_has(&records->boards[board], id)) {
        board++;
    }
    return board < BOARD_COUNT;
}

void replay_files_prune(const Folder *folder, const Records *before, const Records *after) {
    for (BoardId board = 0; board < BOARD_COUNT; board++) {
        for (int place = 0; place < before->boards[board].count; place++) {
            uint32_t id = before->boards[board].records[place].id;
            if (!is_on_a_board(after, id)) {
                remove_replay(folder, id);
            }
        }
    }
    for (int i = 0; i < before->daily.count; i++) {
        const DailyBest *old = &before->daily.all[i];
        const DailyBest *kept = daily_bests_find(&after->daily, old->day);
        if (!kept || kept->id != old->id) {
            remove_replay(folder, old->id);
        }
    }
}

bool replay_files_export(const Folder *folder, ReplayId replay, const char *title, FileName *name) {
    size_t length = 0;
    char *text = file_read(path_of(folder, replay).text, REPLAY_MAX_BYTES, &length);
    DiskFile lock;
    bool saved = text && folder_prepare(folder, SAVED_REPLAYS_NAME) && folder_lock(folder, &lock);
    if (saved) {
        snprintf(name->text, sizeof name->text, SAVED_REPLAYS_NAME "/%s.replay", title);
        saved = folder_number_name(folder, name, 0, text, length) &&
                folder_replace(folder, name->text, text, length);
        disk_close(lock);
    }
    free(text);
    return saved;
}

QueuedReplay *replay_queue_of(const Recording *recording, uint32_t id) {
    QueuedReplay *queued = memory_allocate(1, sizeof *queued + recording->lines.length);
    queued->replay = (ReplayId){recording->outline.start.mode, id};
    queued->length = recording->lines.length;
    memcpy(queued->text, recording->lines.text, queued->length);
    return queued;
}

void replay_queue_join(QueuedReplay **queue, QueuedReplay **later) {
    while (*queue) {
        queue = &(*queue)->next;
    }
    *queue = *later;
    *later = NULL;
}

static void drop_first(QueuedReplay **queue) {
    QueuedReplay *first = *queue;
    *queue = first->next;
    free(first);
}

static bool save(const QueuedReplay *queued, Folder *folder) {
    FileName name = replay_name(queued->replay);
    FileStatus status = folder_file_status(folder, name.text);
    if (status == FILE_NEWER) {
        folder_report(folder, name.text, &(Report){.newer = true});
        return true;
    }
    return status != FILE_UNREADABLE && folder_prepare(folder, REPLAYS_NAME) &&
           folder_replace(folder, name.text, queued->text, queued->length);
}

/* Every record's replay goes first, so that a last game that cannot be written holds none up. */
bool replay_queue_save(QueuedReplay **queue, Folder *folder) {
    for (QueuedReplay *queued = *queue; queued; queued = queued->next) {
        if (queued->replay.id != 0 && !save(queued, folder)) {
            return false;
        }
        queued->replay.id = 0;
    }
    while (*queue && save(*queue, folder)) {
        drop_first(queue);
    }
    return !*queue;
}

void replay_queue_free(QueuedReplay **queue) {
    while (*queue) {
        drop_first(queue);
    }
}
