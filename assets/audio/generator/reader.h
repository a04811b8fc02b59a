/* Reads a text file a line at a time and a word at a time. A word that begins with # starts a
 * comment. Whatever fails prints the file, the line and the cause, and returns false. */
#ifndef READER_H
#define READER_H

#include <stdbool.h>
#include <stdio.h>

enum { MAX_LINE = 256, MAX_NAME = 32, MAX_CURVE_POINTS = 16 };

typedef struct {
    FILE *file;
    const char *path;
    int line_number;
    bool failed;
    char line[MAX_LINE];
    char *rest; /* What is still unread of the line. */
} Reader;

/* Values spread evenly over the length of a note, written 1,2,3. */
typedef struct {
    double points[MAX_CURVE_POINTS];
    size_t count;
} Curve;

/* Where the value of a `name=value` word goes: to `number` or to `curve`. */
typedef struct {
    const char *name;
    double min, max;
    double *number;
    Curve *curve;
} Setting;

bool reader_open(Reader *reader, const char *path);
/* False if anything failed since the file was opened. */
bool reader_close(Reader *reader);
/* Moves to the next line that has words. False at the end, or after a failure. */
bool reader_next_line(Reader *reader);
/* The empty string when the line has no more. */
char *reader_word(Reader *reader);
bool reader_name(Reader *reader, char name[MAX_NAME]);
/* Reads the rest of the line. `settings` ends with {0}. */
bool reader_settings(Reader *reader, const Setting *settings);
bool reader_fail(Reader *reader, const char *cause, const char *culprit);

#endif
