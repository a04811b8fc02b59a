/* Where the game meets the outside world, in the ways that a windowed run and a headless one
 * share: starting it from the options, carrying out its cues to save, and ending it. */
#ifndef APP_APP_H
#define APP_APP_H

#include "app/options.h"
#include "game/core/game.h"
#include "platform/assets.h"
#include "save/disk/storage.h"

/* Enough for the busiest frame with every hit area outlined. */
enum { APP_MAX_QUADS = 32768 };

typedef struct App {
    const Options *options;
    Assets assets;
    Game *game;
    Storage *storage; /* NULL when nothing is saved */
    bool failed;
} App;

/* Loads what the options name and enters the first scene. Call app_close even if it fails. */
bool app_open(App *app, const Options *options);

/* Leaves the scenes, finishes saving, and returns the exit status. */
int app_close(App *app);

/* Carries out and clears the requests to save, and passes on what the storage has to say. */
void app_save(App *app);

/* Opens the viewer, or says on screen why not. */
void app_watch_replay(App *app, const char *path);

void app_update_date(App *app);

/* Reports on standard error, and in a message box if there is a display. Returns false. */
__attribute__((format(printf, 2, 3))) bool app_fail(App *app, const char *format, ...);

#endif
