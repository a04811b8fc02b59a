#include "save/disk/documents.h"

#include "platform/files.h"
#include "save/disk/replay_files.h"

/* Reads settings into `settings`, or records into documents->found. */
static void read_file(Documents *documents, Document *file, Settings *settings) {
    Path path = folder_path(documents->folder, file->name);
    DiskEntry entry = disk_stat(path.text);
    char *text = documents->text.text;
    size_t length = 0;
    file->exists = entry.kind != ENTRY_MISSING;
    file->too_large = entry.size > DOCUMENT_MAX_BYTES;
    file->unreadable =
        file->exists && !file_read_start(path.text, text, DOCUMENT_MAX_BYTES, &length);
    documents->text.length = length = file->unreadable ? 0 : length;
    /* Of a file past the limit, only the whole lines within the limit are read. */
    while (file->too_large && length > 0 && text[length - 1] != '\n') {
        length--;
    }
    file->report = settings ? settings_read(text, length, settings)
                            : records_read(text, length, &documents->found);
    if (!file->exists || file->unreadable) {
        file->report.count = 0;
    } else if (file->too_large && !file->report.newer) {
        file->report.count = 1;
        problem_set(&file->report.problems[0], 0, "it is larger than the limit of 1 MiB");
    }
    documents->records_unreliable |= !settings && (file->report.newer || file->report.count > 0);
}

static bool load(Documents *documents, Document *file, Settings *settings) {
    read_file(documents, file, settings);
    if (file->unreadable) {
        folder_say(documents->folder, "Could not read %s: %s.", file->name, SDL_GetError());
    }
    folder_report(documents->folder, file->name, &file->report);
    file->said_newer = file->report.newer;
    return file->report.count > 0;
}

void documents_open(Documents *documents, Folder *folder, Profile *profile, bool *save_settings,
                    bool *save_records) {
    documents->folder = folder;
    documents->settings.name = SETTINGS_NAME;
    documents->records.name = RECORDS_NAME;
    documents->waiting.name = "records-waiting.txt";
    buffer_reserve(&documents->text, DOCUMENT_MAX_BYTES);
    *save_settings = load(documents, &documents->settings, &profile->settings);
    bool damaged = load(documents, &documents->records, NULL);
    profile->records = documents->saved = documents->found;
    read_file(documents, &documents->waiting, NULL);
    records_merge(&profile->records, &documents->saved, &documents->found);
    *save_records = damaged || (documents->waiting.exists && !documents->waiting.unreadable);
}

/* Replaces the file that was just read with `settings`, or with documents->merged, unless that
 * would lose data. */
static bool write_back(Documents *documents, Document *file, const Settings *settings) {
    TextBuffer *text = &documents->text;
    if (file->report.newer) {
        if (!file->said_newer) {
            folder_report(documents->folder, file->name, &file->report);
        }
        file->said_newer = true;
        return true;
    }
    const char *whole = file->too_large ? NULL : text->text;
    if (file->unreadable ||
        (file->report.count > 0 &&
         !folder_back_up(documents->folder, file->name, "damaged", whole, text->length))) {
        return false;
    }
    text->length = 0;
    if (settings) {
        settings_write(settings, text);
    } else {
        records_write(&documents->merged, text);
    }
    return folder_replace(documents->folder, file->name, text->text, text->length);
}

bool documents_save_settings(Documents *documents, const Settings *settings, SettingSet changed) {
    Settings merged = *settings;
    read_file(documents, &documents->settings, &merged);
    settings_copy(&merged, settings, changed);
    return write_back(documents, &documents->settings, &merged);
}

static bool merge_into(Documents *documents, Document *file) {
    read_file(documents, file, NULL);
    documents->merged = documents->found;
    records_merge(&documents->merged, &documents->saved, &documents->unsaved);
    return write_back(documents, file, NULL);
}

bool documents_save_records(Documents *documents, const Records *records, bool *set_aside) {
    Document *waiting = &documents->waiting;
    read_file(documents, waiting, NULL);
    documents->unsaved = documents->found;
    records_merge(&documents->unsaved, &documents->saved, records);
    if (!merge_into(documents, &documents->records)) {
        char cause[MESSAGE_SIZE];
        SDL_strlcpy(cause, SDL_GetError(), sizeof cause);
        documents->records_unreliable = true;
        *set_aside = merge_into(documents, waiting) && !waiting->report.newer;
        SDL_SetError("%s", cause);
        return false;
    }
    if (!documents->records_unreliable) {
        replay_files_prune(documents->folder, &documents->found, &documents->merged);
        replay_files_prune(documents->folder, &documents->unsaved, &documents->merged);
    }
    if (!waiting->unreadable && !waiting->report.newer && !documents->records.report.newer) {
        disk_remove(folder_path(documents->folder, waiting->name).text);
    }
    documents->saved = *records;
    return true;
}
