#include "save/disk/documents.h"

#include "platform/files.h"
#include "save/disk/replay_files.h"
#include "save/formats/records_text.h"
#include "save/formats/settings_text.h"

/* Holds the records while their own file cannot be written. */
#define WAITING_NAME "records-waiting.txt"

enum { OUTPUT_CAPACITY = 256 * 1024 };

typedef enum ReadStatus { READ_MISSING, READ_OK, READ_TOO_LARGE, READ_FAILED } ReadStatus;

/* A file as it was just read. */
typedef struct ReadResult {
    const char *name;
    ReadStatus status;
    Report report;
} ReadResult;

void documents_init(Documents *documents, Folder *folder) {
    *documents = (Documents){.folder = folder};
    buffer_reserve(&documents->found, DOCUMENT_MAX_BYTES);
    buffer_reserve(&documents->output, OUTPUT_CAPACITY);
}

void documents_free(Documents *documents) {
    buffer_free(&documents->found);
    buffer_free(&documents->output);
}

static ReadResult fetch(Documents *documents, const char *name) {
    Path path = folder_path(documents->folder, name);
    DiskEntry entry = disk_stat(path.text);
    TextBuffer *found = &documents->found;
    if (entry.kind == ENTRY_MISSING) {
        return (ReadResult){name, READ_MISSING};
    }
    if (!file_read_start(path.text, found->text, found->capacity, &found->length)) {
        return (ReadResult){name, READ_FAILED};
    }
    return (ReadResult){name, entry.size > found->capacity ? READ_TOO_LARGE : READ_OK};
}

/* Of a file past the limit, only the whole lines within the limit are read. */
static size_t usable_length(const Documents *documents, const ReadResult *result) {
    size_t length = documents->found.length;
    while (result->status == READ_TOO_LARGE && length > 0 &&
           documents->found.text[length - 1] != '\n') {
        length--;
    }
    return length;
}

static bool has_text(ReadStatus status) {
    return status == READ_OK || status == READ_TOO_LARGE;
}

static void note_size(ReadResult *result) {
    if (result->status == READ_TOO_LARGE && !result->report.newer) {
        result->report.count = 1;
        problem_set(&result->report.problems[0], 0, "it is larger than the limit of 1 MiB");
    }
}

static ReadResult read_settings(Documents *documents, Settings *settings) {
    ReadResult result = fetch(documents, SETTINGS_NAME);
    if (has_text(result.status)) {
        result.report =
            settings_read(documents->found.text, usable_length(documents, &result), settings);
        note_size(&result);
    }
    return result;
}

static ReadResult read_records(Documents *documents, const char *name, Records *records) {
    ReadResult result = fetch(documents, name);
    if (has_text(result.status)) {
        result.report =
            records_read(documents->found.text, usable_length(documents, &result), records);
        note_size(&result);
    }
    documents->records_unreliable |= result.report.newer || result.report.count > 0;
    return result;
}

static bool report_load(Documents *documents, const ReadResult *result, bool *warned_newer) {
    Messages *messages = &documents->folder->messages;
    if (result->status == READ_FAILED) {
        messages_add(messages, "Could not read %s: %s.", result->name, SDL_GetError());
    }
    messages_add_report(messages, result->name, &result->report);
    *warned_newer = result->report.newer;
    return result->report.count > 0;
}

bool documents_load_settings(Documents *documents, Settings *settings) {
    ReadResult result = read_settings(documents, settings);
    documents->settings = *settings;
    return report_load(documents, &result, &documents->settings_newer);
}

bool documents_load_records(Documents *documents, Records *records) {
    Records waiting = {0};
    bool any_waiting = has_text(read_records(documents, WAITING_NAME, &waiting).status);
    ReadResult result = read_records(documents, RECORDS_NAME, records);
    documents->records = *records;
    records_merge(records, &documents->records, &waiting);
    return report_load(documents, &result, &documents->records_newer) || any_waiting;
}

/* Replaces the file that was read with `output`, unless that would lose data. */
static bool write_back(Documents *documents, const ReadResult *result, bool *warned_newer) {
    if (result->report.newer) {
        if (!*warned_newer) {
            messages_add_report(&documents->folder->messages, result->name, &result->report);
        }
        *warned_newer = true;
        return true;
    }
    if (result->status == READ_FAILED) {
        return false;
    }
    const char *whole = result->status == READ_OK ? documents->found.text : NULL;
    if (result->report.count > 0 && !folder_back_up(documents->folder, result->name, "damaged",
                                                    whole, documents->found.length)) {
        return false;
    }
    return folder_replace(documents->folder, result->name, documents->output.text,
                          documents->output.length);
}

bool documents_save_settings(Documents *documents, const Settings *settings) {
    Settings merged = documents->settings;
    ReadResult result = read_settings(documents, &merged);
    settings_merge(&merged, &documents->settings, settings);
    buffer_clear(&documents->output);
    settings_write(&merged, &documents->output);
    if (!write_back(documents, &result, &documents->settings_newer)) {
        return false;
    }
    documents->settings = *settings;
    return true;
}

static bool merge_into(Documents *documents, const char *name, const Records *records) {
    Records found = {0};
    ReadResult result = read_records(documents, name, &found);
    Records merged = found;
    records_merge(&merged, &documents->records, records);
    buffer_clear(&documents->output);
    records_write(&merged, &documents->output);
    if (!write_back(documents, &result, &documents->records_newer)) {
        return false;
    }
    if (!documents->records_unreliable) {
        replay_files_prune(documents->folder, &found, &merged);
        replay_files_prune(documents->folder, records, &merged);
    }
    return true;
}

bool documents_save_records(Documents *documents, const Records *records) {
    Records all = {0};
    ReadResult waiting = read_records(documents, WAITING_NAME, &all);
    records_merge(&all, &documents->records, records);
    if (!merge_into(documents, RECORDS_NAME, &all)) {
        char cause[MESSAGE_SIZE];
        SDL_strlcpy(cause, SDL_GetError(), sizeof cause);
        documents->records_unreliable = true;
        documents->records_set_aside = merge_into(documents, WAITING_NAME, &all);
        SDL_SetError("%s", cause);
        return false;
    }
    if (has_text(waiting.status) && !waiting.report.newer && !documents->records_newer) {
        disk_remove(folder_path(documents->folder, WAITING_NAME).text);
    }
    documents->records = *records;
    return true;
}
