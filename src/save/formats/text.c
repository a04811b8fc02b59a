#include "save/formats/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

TextReader text_reader(const char *text, size_t length) {
    size_t mark = strlen(BYTE_ORDER_MARK);
    bool marked = length >= mark && memcmp(text, BYTE_ORDER_MARK, mark) == 0;
    return (TextReader){.next = marked ? text + mark : text, .end = text + length};
}

static bool ends_line(char c) {
    return c == '\n' || c == '\r';
}

static bool ends_word(char c) {
    return c <= '#' && (c == ' ' || c == '\t' || c == '#' || ends_line(c));
}

static void split_line(TextReader *reader, Line *line) {
    const char *at = reader->next;
    const char *end = reader->end;
    while (at < end && !ends_line(*at) && *at != '#') {
        const char *start = at;
        while (at < end && !ends_word(*at)) {
            at++;
        }
        if (at == start) {
            at++;
        } else if (line->count < LINE_MAX_WORDS) {
            line->words[line->count++] = (Word){start, (size_t)(at - start)};
        }
    }
    while (at < end && !ends_line(*at)) {
        at++;
    }
    if (at < end) {
        at += at[0] == '\r' && at + 1 < end && at[1] == '\n' ? 2 : 1;
    }
    reader->next = at;
}

bool text_read_line(TextReader *reader, Line *line) {
    line->count = 0;
    while (line->count == 0 && reader->next < reader->end) {
        split_line(reader, line);
        reader->lines_read++;
    }
    line->number = reader->lines_read;
    return line->count > 0;
}

static int lower_case(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

bool word_is(Word word, const char *name) {
    for (size_t i = 0; i < word.length; i++) {
        if (!name[i] || lower_case(word.start[i]) != lower_case(name[i])) {
            return false;
        }
    }
    return !name[word.length];
}

int word_find(Word word, const char *const *names, int count) {
    for (int i = 0; i < count; i++) {
        if (names[i] && word_is(word, names[i])) {
            return i;
        }
    }
    return -1;
}

bool word_to_integer(Word word, int64_t min, int64_t max, int64_t *value) {
    bool has_sign = word.length > 0 && (word.start[0] == '-' || word.start[0] == '+');
    int64_t number = 0;
    for (size_t i = has_sign; i < word.length; i++) {
        int digit = word.start[i] - '0';
        if (digit < 0 || digit > 9 || number >= INT64_MAX / 10) {
            return false;
        }
        number = number * 10 + digit;
    }
    number = has_sign && word.start[0] == '-' ? -number : number;
    if (word.length == has_sign || number < min || number > max) {
        return false;
    }
    *value = number;
    return true;
}

Quote word_quote(Word word) {
    Quote quote = {0};
    size_t room = sizeof quote.text - sizeof "...";
    for (size_t i = 0; i < word.length && i < room; i++) {
        bool printable = word.start[i] >= ' ' && word.start[i] <= '~';
        quote.text[i] = (char)(printable ? word.start[i] : '?');
    }
    if (word.length > room) {
        memcpy(quote.text + room, "...", sizeof "...");
    }
    return quote;
}

bool problem_set(Problem *problem, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    problem->line = line;
    vsnprintf(problem->message, sizeof problem->message, format, arguments);
    va_end(arguments);
    return false;
}
