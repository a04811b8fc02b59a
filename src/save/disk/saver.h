/* All that is waiting to be saved, and one attempt at saving it. A failed save is reported once,
 * and kept for the next attempt. It has no locking: after it is opened, only the writer's thread
 * uses it. */
#ifndef SAVE_DISK_SAVER_H
#define SAVE_DISK_SAVER_H

#include "save/disk/documents.h"
#include "save/disk/game_file.h"
#include "save/disk/replay_queue.h"

/* What the game has asked for. A later request of a kind takes the place of an earlier one. */
typedef struct SaveRequests {
    bool has_settings, has_records;
    Settings settings;
    Records records;
    ReplayQueue replays;
    GameChange game;
    TextBuffer game_text;
} SaveRequests;

/* In the order in which they reach the disk. */
typedef enum Job { JOB_SETTINGS, JOB_REPLAYS, JOB_RECORDS, JOB_GAME, JOB_COUNT } Job;

typedef struct Saver {
    Folder *folder;
    Documents documents;
    GameFile game;
    ReplayQueue replays;
    Settings settings;
    Records records;
    bool waiting[JOB_COUNT];
    bool failing[JOB_COUNT];
} Saver;

/* Loads the profile. Damaged settings and records are left waiting to be saved. */
void saver_open(Saver *saver, Folder *folder, Profile *profile);
void saver_close(Saver *saver);

/* Moves the requests into the saver. `requests` is left empty, and keeps its buffer. */
void saver_take(Saver *saver, SaveRequests *requests);

/* True if nothing is left waiting. */
bool saver_save(Saver *saver);

#endif
