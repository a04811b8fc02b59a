#include "game/ui/notices.h"

#include "game/ui/art.h"
#include <meowstar/world.h>
#include <stdio.h>
#include <string.h>

#define NOTICE_TOP 436.0f
#define NOTICE_WIDTH 288.0f
#define LINE_HEIGHT 14.0f

enum { LEAST_TICKS = 2 * TICKS_PER_SECOND, TICKS_PER_CHARACTER = 3, MAX_LINES = 6 };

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
        ++notices->ticks_shown >
            LEAST_TICKS + TICKS_PER_CHARACTER * (int)strlen(notices->texts[0])) {
        notices->count--;
        notices->ticks_shown = 0;
        memmove(notices->texts[0], notices->texts[1], (size_t)notices->count * NOTICE_SIZE);
    }
}

/* How much of the text fits on a line, breaking at a space where there is one. */
static int line_length(const char *text) {
    float width = 0;
    int at_space = 0;
    int length = 0;
    for (; text[length]; length++) {
        width += font_advance(&FONT_SMALL, text[length], text[length + 1]);
        at_space = text[length] == ' ' ? length : at_space;
        if (width > NOTICE_WIDTH) {
            return at_space ? at_space : length;
        }
    }
    return length;
}

void notices_draw(const Notices *notices, DrawList *list) {
    if (notices->count == 0) {
        return;
    }
    char lines[MAX_LINES][NOTICE_SIZE];
    int count = 0;
    float width = 0;
    for (const char *rest = notices->texts[0]; *rest && count < MAX_LINES; count++) {
        int length = line_length(rest);
        snprintf(lines[count], NOTICE_SIZE, "%.*s", length, rest);
        width = fmaxf(width, font_measure(&FONT_SMALL, lines[count]).x);
        rest += length + (rest[length] == ' ');
    }
    float height = (float)count * LINE_HEIGHT;
    Quad strip = quad_of(&UI_ART[UI_CAPTION], vec2(SCREEN_WIDTH / 2, NOTICE_TOP - height / 2));
    strip.size = vec2(width + 16, height + 10);
    /* Twice, since one lets a busy picture show through the words. */
    draw_quad(list, strip);
    draw_quad(list, strip);
    for (int i = 0; i < count; i++) {
        Vec2 centre = vec2(SCREEN_WIDTH / 2, NOTICE_TOP - ((float)i + 0.5f) * LINE_HEIGHT);
        draw_text(list, &FONT_SMALL, lines[i], centre, 0.5f, COLOR_WHITE);
    }
}
