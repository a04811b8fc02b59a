/* settings.txt and records.txt in the data folder. A save reads the file again and adds this copy
 * of the game's changes to what it finds, so nothing written meanwhile is lost. The same reading
 * finds a damaged file, to back up, or a newer one, to leave alone. */
#ifndef SAVE_DISK_DOCUMENTS_H
#define SAVE_DISK_DOCUMENTS_H

#include "save/disk/folder.h"
#include "save/formats/text_buffer.h"

typedef struct Documents {
    Folder *folder;
    Settings settings; /* as this copy last loaded or saved them */
    Records records;
    bool settings_newer, records_newer; /* the player has been warned */
    bool records_unreliable;            /* the file was damaged or newer, so may lack replays */
    bool records_set_aside; /* the last save failed, but left them in a file of their own */
    TextBuffer found, output;
} Documents;

void documents_init(Documents *documents, Folder *folder);
void documents_free(Documents *documents);

/* These return true if the file should be saved, as when it is damaged. */
bool documents_load_settings(Documents *documents, Settings *settings);
bool documents_load_records(Documents *documents, Records *records);

/* These need the folder's lock, and return false if they should be tried again. */
bool documents_save_settings(Documents *documents, const Settings *settings);

/* Also removes the replays of the records that it pushes off a board. */
bool documents_save_records(Documents *documents, const Records *records);

#endif
