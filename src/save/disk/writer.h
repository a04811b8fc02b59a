/* The thread that saves. The game fills in one set of orders while the thread works from another,
 * so the lock between them is only ever held to copy or to swap, never over a call to the disk. */
#ifndef SAVE_DISK_WRITER_H
#define SAVE_DISK_WRITER_H

#include "save/disk/saver.h"

typedef struct Writer {
    Saver *saver;
    SDL_Thread *thread;
    SDL_mutex *mutex; /* guards the rest */
    SDL_cond *changed;
    Orders orders[2];
    int open_orders;            /* the set that the game fills in */
    uint64_t posted, attempted; /* counts of orders */
    bool needs_whole_game;      /* appending to continue.txt will not do */
    bool all_saved;
    bool stopping;
} Writer;

/* The saver is the thread's until writer_stop. */
void writer_start(Writer *writer, Saver *saver);

/* Makes a last attempt at whatever is waiting. False if that fails. */
bool writer_stop(Writer *writer);

/* The orders may be changed between these two calls, which hold the lock. */
Orders *writer_begin(Writer *writer);
void writer_post(Writer *writer);

/* Waits until every order so far has been attempted. */
void writer_wait(Writer *writer);

#endif
