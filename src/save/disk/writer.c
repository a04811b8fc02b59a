#include "save/disk/writer.h"

#include "engine/memory.h"

enum { RETRY_MS = 1000 };

/* Called with the lock held, which it releases while it works. */
static void attempt(Writer *writer) {
    SaveRequests *requests = &writer->requests[writer->open_requests];
    uint64_t posted = writer->posted;
    writer->open_requests = !writer->open_requests;
    SDL_UnlockMutex(writer->mutex);

    saver_take(writer->saver, requests);
    bool all_saved = saver_save(writer->saver);

    SDL_LockMutex(writer->mutex);
    writer->all_saved = all_saved;
    writer->attempted = posted;
    writer->needs_whole_game = writer->saver->game.needs_whole_game;
    SDL_CondBroadcast(writer->changed);
}

static int run(void *context) {
    Writer *writer = context;
    SDL_LockMutex(writer->mutex);
    while (!writer->stopping) {
        attempt(writer);
        if (writer->attempted == writer->posted && !writer->stopping) {
            SDL_CondWaitTimeout(writer->changed, writer->mutex,
                                writer->all_saved ? SDL_MUTEX_MAXWAIT : RETRY_MS);
        }
    }
    SDL_UnlockMutex(writer->mutex);
    return 0;
}

void writer_start(Writer *writer, Saver *saver) {
    *writer = (Writer){.saver = saver,
                       .mutex = SDL_CreateMutex(),
                       .changed = SDL_CreateCond(),
                       .needs_whole_game = saver->game.needs_whole_game};
    for (int i = 0; i < COUNT_OF(writer->requests); i++) {
        buffer_reserve(&writer->requests[i].game_text, GAME_TEXT_CAPACITY);
    }
    writer->thread = SDL_CreateThread(run, "saving", writer);

    /* Loading may have left a file to repair, which counts as the first request. */
    writer_begin(writer);
    writer_post(writer);
}

bool writer_stop(Writer *writer) {
    SDL_LockMutex(writer->mutex);
    writer->stopping = true;
    SDL_CondBroadcast(writer->changed);
    SDL_UnlockMutex(writer->mutex);
    SDL_WaitThread(writer->thread, NULL);

    saver_take(writer->saver, &writer->requests[writer->open_requests]);
    for (int i = 0; i < COUNT_OF(writer->requests); i++) {
        buffer_free(&writer->requests[i].game_text);
    }
    SDL_DestroyCond(writer->changed);
    SDL_DestroyMutex(writer->mutex);
    return saver_save(writer->saver);
}

SaveRequests *writer_begin(Writer *writer) {
    SDL_LockMutex(writer->mutex);
    return &writer->requests[writer->open_requests];
}

void writer_post(Writer *writer) {
    writer->posted++;
    if (writer->thread) {
        SDL_CondBroadcast(writer->changed);
    } else {
        /* The system would not give a thread, and a stalled frame is better than a lost game. */
        attempt(writer);
    }
    SDL_UnlockMutex(writer->mutex);
}

void writer_wait(Writer *writer) {
    SDL_LockMutex(writer->mutex);
    while (writer->attempted != writer->posted) {
        SDL_CondWait(writer->changed, writer->mutex);
    }
    SDL_UnlockMutex(writer->mutex);
}
