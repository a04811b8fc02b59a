/* Short messages, such as a failed save, shown one at a time over whatever scene is up. */
#ifndef GAME_UI_NOTICES_H
#define GAME_UI_NOTICES_H

#include <meowstar/draw.h>

enum { NOTICE_SIZE = 200, MAX_NOTICES = 4 };

typedef struct Notices {
    char texts[MAX_NOTICES][NOTICE_SIZE];
    int count;
    int ticks_shown;
} Notices;

/* One that is already waiting, or too many, is dropped. */
void notices_add(Notices *notices, const char *message);

void notices_tick(Notices *notices);
void notices_draw(const Notices *notices, DrawList *list);

#endif
