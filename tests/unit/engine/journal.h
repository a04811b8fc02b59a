/* A record of what happened and in which order, for tests whose subject is order. */
#ifndef TESTS_UNIT_ENGINE_JOURNAL_H
#define TESTS_UNIT_ENGINE_JOURNAL_H

#include "support/check.h"
#include <string.h>

typedef struct Journal {
    char text[256];
} Journal;

static inline void journal_note(Journal *journal, const char *entry) {
    size_t length = strlen(journal->text);
    snprintf(journal->text + length, sizeof journal->text - length, "%s%s", length ? " " : "",
             entry);
}

/* Checks the entries since the last check. */
#define CHECK_JOURNAL(journal, entries)                                                            \
    (CHECK_TEXT((journal)->text, entries), (void)((journal)->text[0] = '\0'))

#endif
