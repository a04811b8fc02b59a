/* The thread that saves. The game fills in one set of requests while the thread works from another,
 * so the lock between them is only ever held to copy or to swap, never over a call to the disk. */
#ifndef SAVE_DISK_WRITER_H
#define SAVE_DISK_WRITER_H

#include "save/disk/saver.h"

typedef struct Writer {
    Saver *saver;
    SDL_Thread *thread;
    SDL_mutex *mutex; /* guards the rest */
    SDL_cond *changed;
    SaveRequests requests[2];
    int open_requests;          /* the set that the game fills in */
    uint64_t posted, attempted; /* counts of requests */
    bool needs_whole_game;      /* continue.txt must be rewritten, not appended to */
    bool all_saved;
    bool stopping;
} Writer;

/* Only the writer's thread may use the saver until writer_stop. */
void writer_start(Writer *writer, Saver *saver);

/* Makes a last attempt at whatever is waiting. False if that fails. */
bool writer_stop(Writer *writer);

/* The requests may be changed between these two calls, which hold the lock. */
SaveRequests *writer_begin(Writer *writer);
void writer_post(Writer *writer);

/* Waits until every request so far has been attempted. */
void writer_wait(Writer *writer);

#endif
