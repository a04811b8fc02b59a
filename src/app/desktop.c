#include "app/desktop.h"

#include "app/devices.h"
#include "app/sharing.h"

#define RESIZE_SETTLES_SECONDS 0.2
#define NO_RESIZE (-1.0)
#define IDLE_AFTER_SECONDS 1.0
#define FRAME_TIME_SMOOTHING 0.1f

static const Picture ICON = {"desktop/meowstar", {64, 64}};

bool desktop_open(Desktop *desktop, const Options *options) {
    *desktop = (Desktop){.seconds_since_resize = NO_RESIZE};
    presenter_init(&desktop->presenter);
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
    game_draw(app->game, desktop->presenter.list);
    WindowRequest request = {.title = APP_TITLE,
                             .icon = &ICON,
                             .first_frame = desktop->presenter.list,
                             .width = options->width ? options->width : settings->window_width,
                             .height = options->width ? options->height : settings->window_height,
                             .exact = options->width != 0,
                             .fullscreen = settings->fullscreen};
    if (!window_open(&desktop->window, &request, &app->assets)) {
        return app_fail(app, "%s", SDL_GetError());
    }
    desktop->has_window = true;
    events_start(&desktop->events, desktop->window.handle);
    devices_read_keyboard(app->game);
    return true;
}

void desktop_handle_event(Desktop *desktop, const Event *event) {
    Game *game = desktop->app.game;
    switch (event->kind) {
    case EVENT_INPUT:
        devices_give_input(&desktop->events, game, &event->input);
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
        devices_read_keyboard(game);
        break;
    case EVENT_UNKNOWN_PAD:
        devices_announce_unknown_pad(game);
        break;
    case EVENT_FILE_DROPPED:
        app_watch_replay(&desktop->app, event->path);
        SDL_free(event->path);
        break;
    }
    if (event->kind != EVENT_INPUT) {
        desktop->presenter.must_redraw = true;
    }
}

static void note_window_changes(Desktop *desktop) {
    Game *game = desktop->app.game;
    Window *window = &desktop->window;
    if (window_settle(window)) {
        game->profile.settings.window_width = SDL_min(window->normal_size.x, MAX_WINDOW_SIDE);
        game->profile.settings.window_height = SDL_min(window->normal_size.y, MAX_WINDOW_SIDE);
        game->cues.requests |= REQUEST_SAVE_SETTINGS;
    }
    game->profile.settings.fullscreen = window->fullscreen;
}

/* The setting differs from the window only when the player has just changed it. */
static void apply_fullscreen_choice(Desktop *desktop) {
    bool fullscreen = desktop->app.game->profile.settings.fullscreen;
    if (fullscreen != desktop->window.fullscreen) {
        desktop->app.saved_fullscreen = fullscreen;
        window_set_fullscreen(&desktop->window, fullscreen);
        /* The window's size means nothing until the window manager has answered. */
        desktop->seconds_since_resize = 0;
    }
}

static void update_window(Desktop *desktop, double seconds) {
    apply_fullscreen_choice(desktop);
    if (desktop->seconds_since_resize < 0) {
        return;
    }
    desktop->seconds_since_resize += seconds;
    if (desktop->seconds_since_resize >= RESIZE_SETTLES_SECONDS) {
        desktop->seconds_since_resize = NO_RESIZE;
        desktop->presenter.must_redraw = true;
        canvas_fit_density(&desktop->window.canvas);
        note_window_changes(desktop);
    }
}

static void run_due_ticks(Desktop *desktop, double seconds) {
    App *app = &desktop->app;
    /* A run with --ticks must come to its end even if nobody can see it. */
    if (window_is_minimised(&desktop->window) && app->options->ticks == NOT_GIVEN) {
        return;
    }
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
    presenter_update(&desktop->presenter, app, requests & REQUEST_SCREENSHOT);
    sharing_carry_out(app, requests);
    devices_update(&desktop->events, game);
    window_keep_awake(game_is_watched(game) && !desktop_is_idle(desktop));
    desktop->sound_player.idle = desktop_is_idle(desktop);
    desktop->sound_player.hushed = window_is_minimised(&desktop->window);
    const char *error =
        sound_player_play(&desktop->sound_player, &game->cues, &game->profile.settings, seconds);
    if (error) {
        app_fail(app, "%s", error);
    }
}

static void follow_window_shape(Desktop *desktop) {
    static const int QUARTER_TURNS[TURN_COUNT] = {[TURN_LEFT] = -1, [TURN_RIGHT] = 1};
    Game *game = desktop->app.game;
    Canvas *canvas = &desktop->window.canvas;
    desktop->events.quarter_turns = QUARTER_TURNS[game->profile.settings.turn];
    if (canvas->quarter_turns != desktop->events.quarter_turns) {
        canvas_turn(canvas, desktop->events.quarter_turns);
        desktop->presenter.must_redraw = true;
    }
    scene_manager_set_visible(game->scenes, canvas_visible(canvas));
}

void desktop_update(Desktop *desktop, double seconds) {
    follow_window_shape(desktop);
    for (Event event; events_poll(&desktop->events, &event);) {
        desktop_handle_event(desktop, &event);
        desktop->seconds_still = 0;
    }
    run_due_ticks(desktop, seconds);
    update_window(desktop, seconds);
    handle_cues(desktop, seconds);
}

bool desktop_frame(Desktop *desktop, double seconds) {
    desktop_update(desktop, seconds);
    bool presented = !window_is_minimised(&desktop->window) && !desktop->app.failed &&
                     presenter_show(&desktop->presenter, &desktop->app, &desktop->window.canvas,
                                    pacer_blend(&desktop->pacer));
    desktop->seconds_still = presented ? 0 : desktop->seconds_still + seconds;
    /* Audio and pads can be slow to start, and the first picture should not wait for them. */
    sound_player_open_if_due(&desktop->sound_player, &desktop->app.assets);
    if (!desktop->has_pads) {
        desktop->has_pads = true;
        pads_start();
    }
    return presented;
}

bool desktop_is_idle(const Desktop *desktop) {
    const Audio *audio = desktop->sound_player.audio;
    return window_is_minimised(&desktop->window) ||
           (desktop->seconds_still >= IDLE_AFTER_SECONDS && !(audio && audio_is_ducking(audio)));
}

void desktop_catch_up(Desktop *desktop, double seconds) {
    /* The pacer would take the whole wait for a stall, and drop most of it. */
    int steps = (int)(seconds * TICKS_PER_SECOND) + 1;
    for (int i = 0; i < steps; i++) {
        run_due_ticks(desktop, seconds / steps);
    }
    update_window(desktop, seconds);
    handle_cues(desktop, seconds);
}

void desktop_note_frame_time(Desktop *desktop, double seconds) {
    float *average = &desktop->app.game->frame_milliseconds;
    *average = float_lerp(*average, (float)seconds * 1000, FRAME_TIME_SMOOTHING);
}

bool desktop_is_running(const Desktop *desktop) {
    return !desktop->quit && !desktop->app.failed && desktop->ticks != desktop->app.options->ticks;
}

int desktop_close(Desktop *desktop) {
    if (desktop->has_window) {
        if (desktop->app.options->screenshot && !desktop->app.failed) {
            presenter_save_frame(&desktop->presenter, &desktop->app, &desktop->window.canvas,
                                 desktop->app.options->screenshot);
        }
        note_window_changes(desktop);
        window_close(&desktop->window);
    }
    presenter_free(&desktop->presenter);
    sound_player_close(&desktop->sound_player);
    return app_close(&desktop->app);
}
