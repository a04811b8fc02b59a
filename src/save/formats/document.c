#include "save/formats/document.h"

#include <string.h>

#define FORMAT_PREFIX "meowstar-"

void report_add(Report *report, const Problem *problem) {
    if (report->count < MAX_PROBLEMS) {
        report->problems[report->count++] = *problem;
    }
}

static bool is_punctuation(char c) {
    return c == '=' || c == ':' || c == ',' || c == '"';
}

static void add_parts(Line *line, Word word) {
    size_t start = 0;
    for (size_t i = 0; i <= word.length && line->count < LINE_MAX_WORDS; i++) {
        if (i == word.length || is_punctuation(word.start[i])) {
            if (i > start) {
                line->words[line->count++] = (Word){word.start + start, i - start};
            }
            start = i + 1;
        }
    }
}

static bool read_line(TextReader *reader, Line *line) {
    line->count = 0;
    for (Line spaced; line->count == 0 && text_read_line(reader, &spaced);) {
        line->number = spaced.number;
        for (int i = 0; i < spaced.count; i++) {
            add_parts(line, spaced.words[i]);
        }
    }
    return line->count > 0;
}

bool document_is_newer(const char *text, size_t length, const Format *format) {
    TextReader reader = text_reader(text, length);
    Line line;
    int64_t version = 0;
    size_t prefix = strlen(FORMAT_PREFIX);
    return read_line(&reader, &line) && line.count >= 2 && line.words[0].length > prefix &&
           word_is((Word){line.words[0].start, prefix}, FORMAT_PREFIX) &&
           word_to_integer(line.words[1], format->version + 1, INT64_MAX, &version);
}

bool document_is(const char *text, size_t length, const Format *format) {
    TextReader reader = text_reader(text, length);
    Line line;
    return read_line(&reader, &line) && word_is(line.words[0], format->name);
}

static bool read_first_line(TextReader *reader, const Format *format) {
    TextReader rest = *reader;
    Line line;
    int64_t version = 0;
    if (read_line(&rest, &line) && line.count == 2 && word_is(line.words[0], format->name) &&
        word_to_integer(line.words[1], 1, format->version, &version)) {
        *reader = rest;
        return true;
    }
    return false;
}

Report document_read(const char *text, size_t length, const Format *format, LineReader *read,
                     void *context) {
    Report report = {.newer = document_is_newer(text, length, format)};
    if (report.newer) {
        return report;
    }
    TextReader reader = text_reader(text, length);
    Problem problem;
    bool named = read_first_line(&reader, format);
    if (!named) {
        problem_set(&problem, 1, "it must be UTF-8 text that begins '%s %d'", format->name,
                    format->version);
        report_add(&report, &problem);
    }
    for (Line line; read_line(&reader, &line);) {
        /* A file without the right first line may be anything, so it gets only one report. */
        if (!read(&line, context, &problem) && named) {
            report_add(&report, &problem);
        }
    }
    return report;
}
