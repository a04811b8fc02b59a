#include "app/app.h"

#include "game/catalogue.h"
#include "platform/files.h"
#include "platform/skin.h"
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MESSAGE_SIZE = PATH_SIZE + 256 };

bool app_fail(App *app, const char *format, ...) {
    char message[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    fprintf(stderr, "meowstar: %s\n", message);
    if (!app->failed) {
        SDL_strlcpy(app->error, message, sizeof app->error);
    }
    app->failed = true;
    return false;
}

/* Returns the file's text. On failure it returns NULL, with a message that calls the file
 * `name`. */
static char *load_replay(const char *path, const char *name, Replay *replay,
                         char message[MESSAGE_SIZE]) {
    size_t length = 0;
    Problem problem;
    char *text = file_read(path, REPLAY_MAX_BYTES, &length);
    if (!text) {
        snprintf(message, MESSAGE_SIZE, "cannot read %s: %s", name, SDL_GetError());
    } else if (!replay_read(text, length, replay, &problem)) {
        snprintf(message, MESSAGE_SIZE, "%s: line %d: %s", name, problem.line, problem.message);
        free(text);
        text = NULL;
    }
    return text;
}

void app_watch_replay(App *app, const char *path) {
    Replay replay;
    char message[MESSAGE_SIZE];
    const char *name = path_last_part(path);
    char *text = load_replay(path, *name ? name : path, &replay, message);
    if (text) {
        game_watch_replay(app->game, text, &replay);
    } else {
        fprintf(stderr, "meowstar: %s\n", message);
        notices_add(&app->game->notices, message);
    }
}

static bool start_with_replay(App *app) {
    Game *game = app->game;
    const char *path = app->options->replay;
    Replay replay;
    char message[MESSAGE_SIZE];
    char *text = load_replay(path, path, &replay, message);
    if (!text) {
        return app_fail(app, "%s", message);
    }
    if (app->options->headless) {
        game->replay_text = text;
        game->replay = replay;
        game->launch = (Launch){.mode = MODE_CLASSIC, .replay = &game->replay};
        game_start(game);
    } else {
        game_watch_replay(game, text, &replay);
    }
    return true;
}

void app_update_date(App *app) {
    time_t now = time(NULL);
    const struct tm *local = localtime(&now);
    if (local) {
        strftime(app->game->today, DATE_SIZE, "%Y-%m-%d", local);
    }
}

static uint32_t choose_seed(const Options *options) {
    if (options->seed != NOT_GIVEN) {
        return (uint32_t)options->seed;
    }
    return (uint32_t)random_next(&(Random){SDL_GetPerformanceCounter() ^ (uint64_t)time(NULL)});
}

bool app_open(App *app, const Options *options) {
    *app = (App){.options = options, .assets = assets_find()};
    Game *game = app->game = game_create(&CATALOGUE, choose_seed(options));
    game->autoplay = options->autoplay;
    game->patient = !options->headless && options->ticks == NOT_GIVEN;
    game->unattended = options->headless;
    game->records_every_game = options->record != NULL;
    game->launch = (Launch){.difficulty = options->difficulty, .stage = options->stage};
    app_update_date(app);

    if (options->skin) {
        app->assets.skin = skin_load(options->skin, CATALOGUE.skinned_sheets);
        if (!app->assets.skin) {
            return app_fail(app, "%s", SDL_GetError());
        }
    }
    if (!options->headless || options->data_dir) {
        app->storage = storage_open(options->data_dir, &game->profile);
    }
    app->saved_fullscreen = game->profile.settings.fullscreen;
    if (!options->replay) {
        scene_replace_all(game->scenes, options->scene);
    } else if (!start_with_replay(app)) {
        return false;
    }
    scene_manager_settle(game->scenes);
    return true;
}

static void show_storage_messages(App *app) {
    char message[STORAGE_MESSAGE_SIZE];
    while (storage_take_message(app->storage, message)) {
        fprintf(stderr, "meowstar: %s\n", message);
        notices_add(&app->game->notices, message);
    }
}

void app_save(App *app) {
    Game *game = app->game;
    unsigned requests = game->cues.requests;
    game->cues.requests &= ~(unsigned)REQUESTS_TO_SAVE;
    if (!app->storage) {
        return;
    }
    if (requests & REQUEST_SAVE_REPLAY) {
        storage_save_replay(app->storage, game->last_recording, game->cues.replay_id);
    }
    if (requests & REQUEST_SAVE_RECORDS) {
        storage_save_records(app->storage, &game->profile.records);
    }
    if (requests & REQUEST_SAVE_GAME) {
        storage_save_game(app->storage, &game->profile.saved);
    }
    if (requests & REQUEST_SAVE_SETTINGS) {
        Settings settings = game->profile.settings;
        settings.fullscreen = app->saved_fullscreen;
        storage_save_settings(app->storage, &settings);
    }
    show_storage_messages(app);
}

static void write_recording(App *app) {
    Recording *recording = app->game->last_recording;
    const char *path = app->options->record;
    if (!recording) {
        fprintf(stderr, "meowstar: no Classic game was played, so %s was not written\n", path);
        return;
    }
    recording_add(recording, &(ReplayEvent){.tick = recording->last_tick, .word = REPLAY_END});
    if (!file_write(path, recording->text, recording->length)) {
        app_fail(app, "cannot write %s: %s", path, SDL_GetError());
    }
}

int app_close(App *app) {
    game_stop(app->game);
    app_save(app);
    /* A failed save is fatal only when headless. In a window the player has seen a notice. */
    if (app->storage && !storage_close(app->storage) && app->options->headless) {
        app_fail(app, "not everything could be saved in %s", app->options->data_dir);
    }
    if (app->options->record && (app->game->last_recording || !app->failed)) {
        write_recording(app);
    }
    game_destroy(app->game);
    skin_free(app->assets.skin);
    return app->failed ? EXIT_FAILED : EXIT_DONE;
}
