/* settings.txt and records.txt in the data folder. A save reads the file again and adds this copy
 * of the game's changes to what it finds, so nothing written meanwhile is lost. The same reading
 * finds a damaged file, to back up, or a newer one, to leave alone. */
#ifndef SAVE_DISK_DOCUMENTS_H
#define SAVE_DISK_DOCUMENTS_H

#include "save/disk/folder.h"

/* A file as it was last read. */
typedef struct Document {
    const char *name;
    bool exists, unreadable, too_large;
    bool said_newer;
    Report report;
} Document;

typedef struct Documents {
    Folder *folder;
    Document settings, records;
    Document waiting;               /* holds the records while their own file cannot be written */
    bool records_unreliable;        /* the file was damaged or newer, so may lack replays */
    Records saved;                  /* as this copy last loaded or saved them */
    Records unsaved, found, merged; /* a save's workings, too large for a thread's stack */
    TextBuffer text;
} Documents;

/* Loads both into the profile, and tells which should be saved at once, as when it is damaged. */
void documents_open(Documents *documents, Folder *folder, Profile *profile, bool *save_settings,
                    bool *save_records);

/* These need the folder's lock, and return false if they should be tried again. */
bool documents_save_settings(Documents *documents, const Settings *settings, SettingSet changed);

/* Also removes the replays of the records that it pushes off a
 * board. `set_aside` tells whether a failure left them in a file of their own. */
bool documents_save_records(Documents *documents, const Records *records, bool *set_aside);

#endif
