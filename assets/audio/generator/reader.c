#include "reader.h"

#include <stdlib.h>
#include <string.h>

bool reader_open(Reader *reader, const char *path) {
    *reader = (Reader){.file = fopen(path, "r"), .path = path};
    if (!reader->file) {
        perror(path);
        return false;
    }
    return true;
}

bool reader_close(Reader *reader) {
    if (ferror(reader->file)) {
        reader_fail(reader, "cannot read", reader->path);
    }
    fclose(reader->file);
    return !reader->failed;
}

bool reader_fail(Reader *reader, const char *cause, const char *culprit) {
    fprintf(stderr, "%s:%d: %s: %s\n", reader->path, reader->line_number, cause, culprit);
    reader->failed = true;
    return false;
}

bool reader_next_line(Reader *reader) {
    while (!reader->failed && fgets(reader->line, MAX_LINE, reader->file)) {
        reader->line_number++;
        if (strlen(reader->line) == MAX_LINE - 1) {
            return reader_fail(reader, "line too long", reader->line);
        }
        reader->line[strcspn(reader->line, "\r\n")] = '\0';
        char *comment = strstr(reader->line, " #");
        if (comment) {
            *comment = '\0';
        }
        reader->rest = reader->line + strspn(reader->line, " ");
        if (*reader->rest != '\0' && *reader->rest != '#') {
            return true;
        }
    }
    return false;
}

char *reader_word(Reader *reader) {
    char *word = reader->rest + strspn(reader->rest, " ");
    reader->rest = word + strcspn(word, " ");
    if (*reader->rest != '\0') {
        *reader->rest++ = '\0';
    }
    return word;
}

bool reader_name(Reader *reader, char name[MAX_NAME]) {
    const char *word = reader_word(reader);
    size_t length = strspn(word, "abcdefghijklmnopqrstuvwxyz0123456789-");
    if (length == 0 || length >= MAX_NAME || word[length] != '\0') {
        return reader_fail(reader, "expected a short name of a-z, 0-9 and hyphens", word);
    }
    memcpy(name, word, length + 1);
    return true;
}

static bool read_value(Reader *reader, const Setting *setting, const char *text) {
    Curve curve = {0};
    size_t capacity = setting->curve ? MAX_CURVE_POINTS : 1;
    char *end = NULL;
    do {
        double value = strtod(text, &end);
        if (end == text || (*end != ',' && *end != '\0') || curve.count == capacity) {
            return reader_fail(reader, "not a number, or too many", setting->name);
        }
        if (!(value >= setting->min && value <= setting->max)) {
            return reader_fail(reader, "out of range", setting->name);
        }
        curve.points[curve.count++] = value;
        text = end + 1;
    } while (*end == ',');
    if (setting->curve) {
        *setting->curve = curve;
    } else {
        *setting->number = curve.points[0];
    }
    return true;
}

bool reader_settings(Reader *reader, const Setting *settings) {
    for (char *word = reader_word(reader); *word; word = reader_word(reader)) {
        char *equals = strchr(word, '=');
        if (!equals) {
            return reader_fail(reader, "expected name=value", word);
        }
        *equals = '\0';
        const Setting *setting = settings;
        while (setting->name && strcmp(setting->name, word) != 0) {
            setting++;
        }
        if (!setting->name) {
            return reader_fail(reader, "unknown setting", word);
        }
        if (!read_value(reader, setting, equals + 1)) {
            return false;
        }
    }
    return true;
}
