/* What the saved files share: a first line that gives the format and its version, and a report of
 * what was wrong. Unlike a replay, which is refused at its first bad line, a saved file has its bad
 * lines skipped and the rest used. */
#ifndef SAVE_FORMATS_DOCUMENT_H
#define SAVE_FORMATS_DOCUMENT_H

#include "save/formats/text.h"

/* Records with ten years of Daily Flights are under 200 KiB; the rest is room for comments. */
enum { DOCUMENT_MAX_BYTES = 1024 * 1024, MAX_PROBLEMS = 8 };

typedef struct Format {
    const char *name;
    int version;
} Format;

typedef struct Report {
    bool newer; /* a later game wrote it, so nothing was read */
    int count;  /* the file is damaged unless this is 0 */
    Problem problems[MAX_PROBLEMS];
} Report;

/* Problems past MAX_PROBLEMS are dropped. */
void report_add(Report *report, const Problem *problem);

/* True if the first line names any of the game's formats, with a version above this one's. */
bool document_is_newer(const char *text, size_t length, const Format *format);

/* True if the first line names this format. */
bool document_is(const char *text, size_t length, const Format *format);

/* Returns false, with a message in `problem`, for a line that it cannot use. */
typedef bool LineReader(const Line *line, void *context, Problem *problem);

/* Gives `read` each line after the first. "=", ":", "," and double quotes separate words as spaces
 * do, so `key = "value"` is `key value`. */
Report document_read(const char *text, size_t length, const Format *format, LineReader *read,
                     void *context);

#endif
