#include "game/core/notices.h"

#include <meowstar/world.h>
#include <stdio.h>
#include <string.h>

enum { MIN_TICKS = 2 * TICKS_PER_SECOND, TICKS_PER_CHARACTER = 3 };

/* The font has only ASCII, so any other letter becomes one question mark, however many bytes. */
static void copy_as_ascii(char copy[NOTICE_SIZE], const char *text) {
    int length = 0;
    for (; *text && length < NOTICE_SIZE - 1; text++) {
        if ((*text & 0xc0) != 0x80) {
            copy[length++] = (char)(*text & 0x80 ? '?' : *text);
        }
    }
    copy[length] = '\0';
}

void notices_add(Notices *notices, const char *message) {
    char text[NOTICE_SIZE];
    copy_as_ascii(text, message);
    for (int i = 0; i < notices->count; i++) {
        if (strcmp(notices->texts[i], text) == 0) {
            return;
        }
    }
    if (notices->count < MAX_NOTICES) {
        snprintf(notices->texts[notices->count++], NOTICE_SIZE, "%s", text);
    }
}

void notices_tick(Notices *notices) {
    if (notices->count > 0 &&
        ++notices->ticks_shown > MIN_TICKS + TICKS_PER_CHARACTER * (int)strlen(notices->texts[0])) {
        notices->count--;
        notices->ticks_shown = 0;
        memmove(notices->texts[0], notices->texts[1], (size_t)notices->count * NOTICE_SIZE);
    }
}
