#include "app/desktop.h"

#include "platform/files.h"
#include <stdio.h>
#include <string.h>

#define RESIZE_SETTLES_SECONDS 0.2
#define NO_RESIZE (-1.0)

static const Picture ICON = {"desktop/meowstar", {64, 64}};

static void read_key_labels(Profile *profile) {
    for (int key = 0; key < KEY_COUNT; key++) {
        profile->key_labels[key][0] = events_key_label(key);
    }
}

bool desktop_open(Desktop *desktop, const Options *options) {
    *desktop = (Desktop){.seconds_since_resize = NO_RESIZE,
                         .list = draw_list_create(APP_MAX_QUADS),
                         .shown = draw_list_create(APP_MAX_QUADS)};
    App *app = &desktop->app;
    if (!window_start_video()) {
        /* A bad file is the likelier mistake, so it is named first. */
        return app_open(app, options) &&
               app_fail(app, "there is no display to open a window on; --headless needs none");
    }
    if (!app_open(app, options)) {
        return false;
    }
    Settings *settings = &app->game->profile.settings;
    settings->fullscreen = options->fullscreen || (settings->fullscreen && !options->width);
    game_draw(app->game, desktop->list);
    WindowRequest request = {.title = "MeowStar Battle",
                             .icon = &ICON,
                             .first_frame = desktop->list,
                             .width = options->width ? options->width : settings->window_width,
                             .height = options->width ? options->height : settings->window_height,
                             .exact = options->width != 0,
                             .fullscreen = settings->fullscreen};
    if (!window_open(&desktop->window, &request, &app->assets)) {
        return app_fail(app, "%s", SDL_GetError());
    }
    desktop->has_window = true;
    desktop->events.window = desktop->window.handle;
    window_normal_size(&desktop->window, &desktop->known_size.x, &desktop->known_size.y);
    read_key_labels(&app->game->profile);
    return true;
}

/* A pad that switches itself off must not pause a game that is played with the keys or the
 * mouse. */
static bool is_idle_pad_unplugged(const Game *game, const InputEvent *input) {
    return input->kind == INPUT_INTERRUPT && input->device == DEVICE_PAD &&
           game->controls.device != DEVICE_PAD;
}

static void handle_event(Desktop *desktop, const Event *event) {
    Game *game = desktop->app.game;
    switch (event->kind) {
    case EVENT_INPUT:
        if (!is_idle_pad_unplugged(game, &event->input)) {
            game_input(game, event->input);
        }
        break;
    case EVENT_QUIT:
        desktop->quit = true;
        break;
    case EVENT_RESIZED:
        desktop->seconds_since_resize = 0;
        break;
    case EVENT_EXPOSED:
        break;
    case EVENT_TEXTURES_LOST:
        canvas_drop_textures(&desktop->window.canvas);
        break;
    case EVENT_AUDIO_LOST:
        sound_player_close(&desktop->sound_player);
        break;
    case EVENT_AUDIO_FOUND:
        sound_player_device_added(&desktop->sound_player);
        break;
    case EVENT_KEYBOARD_CHANGED:
        read_key_labels(&game->profile);
        break;
    case EVENT_FILE_DROPPED:
        app_watch_replay(&desktop->app, event->path);
        SDL_free(event->path);
        break;
    }
    desktop->must_redraw = desktop->must_redraw || event->kind != EVENT_INPUT;
}

static void remember_window_size(Desktop *desktop) {
    Game *game = desktop->app.game;
    SDL_Point size;
    if (window_normal_size(&desktop->window, &size.x, &size.y) &&
        (size.x != desktop->known_size.x || size.y != desktop->known_size.y)) {
        desktop->known_size = size;
        game->profile.settings.window_width = int_clamp(size.x, 1, MAX_WINDOW_SIDE);
        game->profile.settings.window_height = int_clamp(size.y, 1, MAX_WINDOW_SIDE);
        game->cues.requests |= REQUEST_SAVE_SETTINGS;
    }
}

static void settle_resize(Desktop *desktop, double seconds) {
    if (desktop->seconds_since_resize < 0) {
        return;
    }
    desktop->seconds_since_resize += seconds;
    if (desktop->seconds_since_resize >= RESIZE_SETTLES_SECONDS) {
        desktop->seconds_since_resize = NO_RESIZE;
        desktop->must_redraw = true;
        canvas_fit_density(&desktop->window.canvas);
        remember_window_size(desktop);
    }
}

static void run_due_ticks(Desktop *desktop, double seconds) {
    App *app = &desktop->app;
    int due = pacer_advance(&desktop->pacer, seconds, game_speed(app->game));
    for (; due > 0 && desktop->ticks != app->options->ticks; due--) {
        if (desktop->ticks++ % TICKS_PER_SECOND == 0) {
            app_update_date(app);
        }
        game_tick(app->game);
    }
}

static void handle_cues(Desktop *desktop, double seconds) {
    App *app = &desktop->app;
    Game *game = app->game;
    app_save(app);
    unsigned requests = game->cues.requests;
    game->cues.requests = 0;

    desktop->quit = desktop->quit || (requests & REQUEST_QUIT);
    desktop->wants_screenshot = (requests & REQUEST_SCREENSHOT) && !desktop->screenshot.thread;
    if (requests & REQUEST_OPEN_REPLAY) {
        char path[STORAGE_PATH_SIZE];
        storage_replay_path(app->storage, game->cues.replay_id, path);
        app_watch_replay(app, path);
    }
    window_set_fullscreen(&desktop->window, game->profile.settings.fullscreen);
    SDL_ShowCursor(game->controls.device == DEVICE_POINTER);
    const char *error =
        sound_player_play(&desktop->sound_player, &game->cues, &game->profile.settings, seconds);
    if (error) {
        app_fail(app, "%s", error);
    }
}

static void begin_screenshot(Desktop *desktop) {
    Game *game = desktop->app.game;
    char path[STORAGE_PATH_SIZE];
    if (storage_screenshot_path(desktop->app.storage, path)) {
        screenshot_begin(&desktop->screenshot, canvas_capture(&desktop->window.canvas), path);
        cue_sound(&game->cues, SOUND_SHUTTER);
    } else {
        notices_add(&game->notices, "Cannot make the screenshots folder");
    }
}

static void report_screenshot(Desktop *desktop) {
    const ScreenshotJob *job = &desktop->screenshot;
    char message[NOTICE_SIZE];
    if (job->error[0]) {
        snprintf(message, sizeof message, "Cannot save the screenshot: %s", job->error);
    } else {
        snprintf(message, sizeof message, "Saved screenshots/%s", path_last_part(job->path));
    }
    notices_add(&desktop->app.game->notices, message);
}

static bool draw(Desktop *desktop, const DrawList *list) {
    return canvas_draw(&desktop->window.canvas, list) ||
           app_fail(&desktop->app, "%s", SDL_GetError());
}

/* A frame that is the same as the last, as in a pause, is not drawn again. */
static bool present_if_changed(Desktop *desktop) {
    DrawList *list = desktop->list;
    draw_list_begin(list, pacer_blend(&desktop->pacer));
    game_draw(desktop->app.game, list);
    bool needed = desktop->must_redraw || desktop->wants_screenshot ||
                  !draw_lists_match(list, desktop->shown);
    if (!needed || !draw(desktop, list)) {
        return false;
    }
    if (desktop->wants_screenshot) {
        begin_screenshot(desktop);
    }
    SDL_RenderPresent(desktop->window.canvas.renderer);
    desktop->list = desktop->shown;
    desktop->shown = list;
    desktop->must_redraw = false;
    return true;
}

void desktop_update(Desktop *desktop, double seconds) {
    for (Event event; events_poll(&desktop->events, &event);) {
        handle_event(desktop, &event);
    }
    bool minimised = window_is_minimised(&desktop->window);
    settle_resize(desktop, seconds);
    run_due_ticks(desktop, minimised && desktop->app.options->ticks == NOT_GIVEN ? 0 : seconds);
    handle_cues(desktop, seconds);
    if (screenshot_collect(&desktop->screenshot, false)) {
        report_screenshot(desktop);
    }
}

bool desktop_frame(Desktop *desktop, double seconds) {
    desktop_update(desktop, seconds);
    bool presented = !window_is_minimised(&desktop->window) && !desktop->app.failed &&
                     present_if_changed(desktop);
    /* Audio and pads can be slow to start, and the first picture should not wait for them. */
    sound_player_open_if_due(&desktop->sound_player, &desktop->app.assets);
    if (!desktop->has_pads) {
        desktop->has_pads = true;
        pads_start();
    }
    return presented;
}

bool desktop_is_running(const Desktop *desktop) {
    return !desktop->quit && !desktop->app.failed && desktop->ticks != desktop->app.options->ticks;
}

static void save_last_frame(Desktop *desktop, const char *path) {
    draw_list_begin(desktop->list, 1);
    game_draw(desktop->app.game, desktop->list);
    if (draw(desktop, desktop->list) &&
        !screenshot_save(canvas_capture(&desktop->window.canvas), path)) {
        app_fail(&desktop->app, "cannot write %s: %s", path, SDL_GetError());
    }
}

int desktop_close(Desktop *desktop) {
    if (desktop->has_window) {
        if (desktop->app.options->screenshot && !desktop->app.failed) {
            save_last_frame(desktop, desktop->app.options->screenshot);
        }
        remember_window_size(desktop);
        window_close(&desktop->window);
    }
    screenshot_collect(&desktop->screenshot, true);
    sound_player_close(&desktop->sound_player);
    draw_list_destroy(desktop->list);
    draw_list_destroy(desktop->shown);
    return app_close(&desktop->app);
}
