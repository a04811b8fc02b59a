/* A queue of short messages, such as a failed save. They are shown one at a time. */
#ifndef GAME_CORE_NOTICES_H
#define GAME_CORE_NOTICES_H

enum { NOTICE_SIZE = 200, MAX_NOTICES = 4 };

typedef struct Notices {
    char texts[MAX_NOTICES][NOTICE_SIZE];
    int count;
    int ticks_shown;
} Notices;

/* The message is dropped if it is already queued or the queue is full. */
void notices_add(Notices *notices, const char *message);

void notices_tick(Notices *notices);

#endif
