#include "save/disk/documents.h"

#include "platform/files.h"
#include "save/formats/records_text.h"
#include "save/formats/settings_text.h"

enum { MENDED_ROOM = 16 * 1024 };

typedef enum Finding { FOUND_NOTHING, FOUND_TEXT, FOUND_TOO_MUCH, FOUND_UNREADABLE } Finding;

/* A file as it was just read. */
typedef struct Reading {
    const char *name;
    Finding finding;
    Report report;
} Reading;

void documents_init(Documents *documents, Folder *folder) {
    *documents = (Documents){.folder = folder};
    buffer_reserve(&documents->found, DOCUMENT_MAX_BYTES);
    buffer_reserve(&documents->mended, MENDED_ROOM);
}

void documents_free(Documents *documents) {
    buffer_free(&documents->found);
    buffer_free(&documents->mended);
}

static Reading fetch(Documents *documents, const char *name) {
    Path path = folder_path(documents->folder, name);
    DiskEntry entry = disk_look_up(path.text);
    TextBuffer *found = &documents->found;
    if (entry.kind == ENTRY_MISSING) {
        return (Reading){name, FOUND_NOTHING};
    }
    if (!file_read_start(path.text, found->text, found->capacity, &found->length)) {
        return (Reading){name, FOUND_UNREADABLE};
    }
    return (Reading){name, entry.size > found->capacity ? FOUND_TOO_MUCH : FOUND_TEXT};
}

/* Of a file past the limit, only the whole lines within the limit are read. */
static size_t usable_length(const Documents *documents, const Reading *reading) {
    size_t length = documents->found.length;
    while (reading->finding == FOUND_TOO_MUCH && length > 0 &&
           documents->found.text[length - 1] != '\n') {
        length--;
    }
    return length;
}

static bool has_text(const Reading *reading) {
    return reading->finding == FOUND_TEXT || reading->finding == FOUND_TOO_MUCH;
}

static void note_size(Reading *reading) {
    if (reading->finding == FOUND_TOO_MUCH && !reading->report.newer) {
        reading->report.count = 1;
        problem_set(&reading->report.problems[0], 0, "it is larger than the limit of 1 MiB");
    }
}

static Reading read_settings(Documents *documents, Settings *settings) {
    Reading reading = fetch(documents, SETTINGS_NAME);
    if (has_text(&reading)) {
        reading.report =
            settings_read(documents->found.text, usable_length(documents, &reading), settings);
        note_size(&reading);
    }
    return reading;
}

static Reading read_records(Documents *documents, Records *records) {
    Reading reading = fetch(documents, RECORDS_NAME);
    if (has_text(&reading)) {
        reading.report =
            records_read(documents->found.text, usable_length(documents, &reading), records);
        note_size(&reading);
    }
    documents->records_doubtful |= reading.report.newer || reading.report.count > 0;
    return reading;
}

static bool tell_of_loading(Documents *documents, const Reading *reading, bool *told_newer) {
    Messages *messages = &documents->folder->messages;
    if (reading->finding == FOUND_UNREADABLE) {
        messages_add(messages, "Could not read %s: %s.", reading->name, SDL_GetError());
    }
    messages_add_report(messages, reading->name, &reading->report);
    *told_newer = reading->report.newer;
    return reading->report.count > 0;
}

bool documents_load_settings(Documents *documents, Settings *settings) {
    Reading reading = read_settings(documents, settings);
    documents->settings = *settings;
    return tell_of_loading(documents, &reading, &documents->settings_newer);
}

bool documents_load_records(Documents *documents, Records *records) {
    Reading reading = read_records(documents, records);
    documents->records = *records;
    return tell_of_loading(documents, &reading, &documents->records_newer);
}

/* Puts `mended` in the place of the file that was read, if that loses nothing. */
static bool put_back(Documents *documents, const Reading *reading, bool *told_newer) {
    if (reading->report.newer) {
        if (!*told_newer) {
            messages_add_report(&documents->folder->messages, reading->name, &reading->report);
        }
        *told_newer = true;
        return true;
    }
    if (reading->finding == FOUND_UNREADABLE) {
        return false;
    }
    const char *whole = reading->finding == FOUND_TEXT ? documents->found.text : NULL;
    if (reading->report.count > 0 &&
        !folder_keep_aside(documents->folder, reading->name, whole, documents->found.length)) {
        return false;
    }
    return folder_replace(documents->folder, reading->name, documents->mended.text,
                          documents->mended.length);
}

bool documents_save_settings(Documents *documents, const Settings *settings) {
    Settings merged = documents->settings;
    Reading reading = read_settings(documents, &merged);
    settings_merge(&merged, &documents->settings, settings);
    buffer_clear(&documents->mended);
    settings_write(&merged, &documents->mended);
    if (!put_back(documents, &reading, &documents->settings_newer)) {
        return false;
    }
    documents->settings = *settings;
    return true;
}

/* One that cannot be removed only wastes a little room, so that is not reported. */
static void remove_dropped_replays(const Folder *folder, const Records *before,
                                   const Records *after) {
    int classic = board_index(MODE_CLASSIC, DIFFICULTY_NORMAL);
    for (int place = 0; place < before->boards[classic].count; place++) {
        uint32_t id = before->boards[classic].records[place].id;
        Name name = replay_name(id);
        if (!board_has(&after->boards[classic], id) &&
            folder_standing(folder, name.text) == STANDING_OURS) {
            disk_remove(folder_path(folder, name.text).text);
        }
    }
}

bool documents_save_records(Documents *documents, const Records *records) {
    Records found = {0};
    Reading reading = read_records(documents, &found);
    Records merged = found;
    records_merge(&merged, &documents->records, records);
    buffer_clear(&documents->mended);
    records_write(&merged, &documents->mended);
    if (!put_back(documents, &reading, &documents->records_newer)) {
        return false;
    }
    if (!documents->records_doubtful) {
        remove_dropped_replays(documents->folder, &found, &merged);
        remove_dropped_replays(documents->folder, records, &merged);
    }
    documents->records = *records;
    return true;
}
