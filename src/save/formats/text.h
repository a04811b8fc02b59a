/* The line-and-word text that all our files are made of. It is read as people really save it: with
 * a byte-order mark, any line ending, tabs, blank lines, "#" comments and any letter case. Reading
 * copies nothing, and the text need not end with a zero. */
#ifndef SAVE_FORMATS_TEXT_H
#define SAVE_FORMATS_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Word {
    const char *start;
    size_t length;
} Word;

enum { LINE_MAX_WORDS = 40 };

typedef struct Line {
    int number;
    int count; /* words past LINE_MAX_WORDS are dropped */
    Word words[LINE_MAX_WORDS];
} Line;

typedef struct TextReader {
    const char *next, *end;
    int lines_read;
    bool punctuated; /* "=", ":", "," and double quotes separate words, as spaces do */
} TextReader;

/* What is wrong with a file. `line` is 0 when no one line is to blame. */
typedef struct Problem {
    int line;
    char message[160];
} Problem;

TextReader text_reader(const char *text, size_t length);

/* The next line that has words. False at the end. */
bool text_read_line(TextReader *reader, Line *line);

Word word_of(const char *text);

/* Unlike toupper, it is the same in every locale. */
static inline int upper_case(char c) {
    return c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c;
}

/* Letter case does not matter. */
bool word_is(Word word, const char *name);

/* The index of the name that it is, or -1. The list may have NULLs in it. */
int word_find(Word word, const char *const *names, int count);

/* Returns false, and sets nothing, unless the word is a whole number from `min` to `max`. */
bool word_to_integer(Word word, int64_t min, int64_t max, int64_t *value);

/* A copy that is safe to print: short, and ASCII only. Use as word_quote(word).text. */
typedef struct Quote {
    char text[32];
} Quote;
Quote word_quote(Word word);

/* Always returns false, so that a parser can `return problem_set(...)`. */
__attribute__((format(printf, 3, 4))) bool problem_set(Problem *problem, int line,
                                                       const char *format, ...);

/* Text being built up. It starts as all zeros, and allocates only when it outgrows its capacity. */
typedef struct TextBuffer {
    char *text; /* each append leaves a zero after it */
    size_t length, capacity;
} TextBuffer;

/* Makes room for `length` bytes in all. It clears nothing, so room that is never used costs neither
 * time nor memory. */
void buffer_reserve(TextBuffer *buffer, size_t length);

void buffer_append(TextBuffer *buffer, const char *text, size_t length);

/* Appends formatted text, which must be under 256 bytes. */
__attribute__((format(printf, 2, 3))) void buffer_print(TextBuffer *buffer, const char *format,
                                                        ...);

void buffer_free(TextBuffer *buffer);

#endif
