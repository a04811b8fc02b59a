#include "game/core/game.h"

#include "engine/memory.h"
#include <meowstar/collision.h>
#include <stdlib.h>
#include <string.h>

/* The field but for its top, where the arrow is needed to aim at the pause button. */
#define HIDES_POINTER ((Rect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT - 40})

Game *game_create(const Catalogue *catalogue, uint32_t seed) {
    Game *game = memory_allocate(1, sizeof *game);
    game->catalogue = catalogue;
    game->scenes = scene_manager_create(catalogue->scenes, game);
    game->profile.settings = DEFAULT_SETTINGS;
    game->next_seed = seed;
    game->today = game->utc_day = day_from_date((Date){2000, 1, 1});
    return game;
}

void game_stop(Game *game) {
    if (game->scenes) {
        scene_manager_destroy(game->scenes);
        game->scenes = NULL;
    }
}

void game_destroy(Game *game) {
    game_stop(game);
    for (SaveSlot slot = 0; slot < SLOT_COUNT; slot++) {
        recording_free(&game->profile.saved[slot].recording);
    }
    recording_free(&game->outcome.recording);
    recording_free(&game->unsaved_recording);
    recording_free(&game->ghost);
    recording_free(&game->saved_ghost);
    free(game->replay_text);
    free(game);
}

static bool top_scene_is(const Game *game, const char *name) {
    const Scene *top = scene_manager_top(game->scenes);
    return top && strcmp(top->type->name, name) == 0;
}

static bool two_are_playing(const Game *game) {
    const Run *run = game->run;
    return run && launch_is_live(&run->launch) && start_players(&run->launch.start) > 1;
}

const Controls *game_controls_of(const Game *game, int player) {
    return two_are_playing(game) ? &game->seats.all[player].controls : &game->controls;
}

bool game_lacks_player(const Game *game) {
    return two_are_playing(game) && !seats_are_full(&game->seats);
}

/* A pad that switches itself off must not pause a game that is played with something else. */
void game_lose_pad(Game *game, int pad) {
    bool was_seated = seats_lose_pad(&game->seats, pad);
    bool was_last_used = game->controls.device == DEVICE_PAD && game->controls.pad == pad;
    if (two_are_playing(game) ? was_seated : was_last_used) {
        game_input(game, (InputEvent){.kind = INPUT_INTERRUPT, .device = DEVICE_PAD});
    }
}

/* The keys that work on every screen. */
static void handle_shortcuts(Game *game, const InputEvent *event) {
    if (input_pressed(event, BUTTON_FULLSCREEN)) {
        game->profile.settings.fullscreen = !game->profile.settings.fullscreen;
        game->cues.requests |= REQUEST_SAVE_SETTINGS;
    }
    if (input_pressed(event, BUTTON_SCREENSHOT)) {
        game->cues.requests |= REQUEST_SCREENSHOT;
    }
    if (input_pressed(event, BUTTON_HIT_AREAS)) {
        game->shows_hit_areas = !game->shows_hit_areas;
    }
}

/* A run that starts or resumes is told what is already down. That is no fresh press, so it makes no
 * jump and spends no bomb. The count-in has seen to a cat that is grabbed. */
static void send_held_buttons(const Game *game, int player) {
    const Controls *controls = game_controls_of(game, player);
    unsigned buttons = controls->held & (BUTTON_ACTION | BUTTON_FOCUS | BUTTON_CONFIRM);
    if (buttons) {
        run_input(game->run, &(InputEvent){.kind = INPUT_BUTTON_DOWN,
                                           .device = controls->device,
                                           .buttons = buttons,
                                           .repeated = true,
                                           .player = player});
    }
    if (controls->pointer_down && !game->run->mode->cat_to_grab) {
        run_input(game->run, &(InputEvent){.kind = INPUT_PRESS,
                                           .point = controls->pointer,
                                           .repeated = true,
                                           .player = player});
    }
}

static void follow_screen(Game *game, bool appeared_by_itself) {
    const Scene *top = scene_manager_top(game->scenes);
    /* A dialog that has just closed may have hidden it. */
    top->root->visible = true;
    if (top->type == game->screen) {
        return;
    }
    game->screen = top->type;
    /* Continue plays a game forward, and its old hits must not be felt. */
    memset(game->cues.rumbles, 0, sizeof game->cues.rumbles);
    controls_forget_directions(&game->controls);
    seats_forget_directions(&game->seats);
    bool in_play = top_scene_is(game, "play");
    if (appeared_by_itself && !in_play) {
        guard_raise(&game->guard, game->controls.pointer);
    } else {
        guard_lower(&game->guard);
    }
    if (in_play && launch_is_live(&game->run->launch)) {
        for (int player = 0; player < start_players(&game->run->launch.start); player++) {
            send_held_buttons(game, player);
        }
    }
}

/* Menus take any device. A game for two takes each event as its own player means it. */
static bool translate(Game *game, InputEvent *event) {
    const Bindings *bindings = &game->profile.settings.bindings;
    InputEvent own = *event;
    bool is_owned = seats_translate(&game->seats, bindings, &own);
    bool is_meant = controls_translate(&game->controls, bindings, event);
    if (two_are_playing(game) && top_scene_is(game, "play")) {
        event->player = NO_PLAYER;
        *event = is_owned ? own : *event;
    }
    return is_meant;
}

static void settle_scenes(Game *game) {
    scene_manager_settle(game->scenes);
    trail_settle(&game->trail, game->scenes);
}

void game_input(Game *game, InputEvent event) {
    /* The app may have asked for a scene between frames, and the old one takes no more events. */
    settle_scenes(game);
    follow_screen(game, false);
    if (!translate(game, &event)) {
        return;
    }
    bool is_typed =
        top_scene_is(game, "rebind") || (event.character && top_scene_is(game, "initials"));
    if (!is_typed) {
        handle_shortcuts(game, &event);
    }
    if (guard_admits(&game->guard, &event) &&
        !(input_wheel(&event) && top_scene_is(game, "play"))) {
        scene_manager_input(game->scenes, &event);
    }
    /* Change scene now, so that the next frame shows the new one and no later event is lost. */
    settle_scenes(game);
    const SceneType *before = game->screen;
    follow_screen(game, false);
    if (event.kind == INPUT_RELEASE && game->screen != before && !top_scene_is(game, "play")) {
        guard_expect_double_click(&game->guard, event.point);
    }
}

void game_tick(Game *game) {
    follow_screen(game, false);
    guard_tick(&game->guard);
    seats_tick(&game->seats);
    InputEvent repeat;
    if (controls_tick(&game->controls, &repeat) && guard_admits(&game->guard, &repeat)) {
        scene_manager_input(game->scenes, &repeat);
    }
    scene_manager_tick(game->scenes);
    trail_settle(&game->trail, game->scenes);
    follow_screen(game, true);
    notices_tick(&game->notices);
}

void game_draw(const Game *game, DrawList *list) {
    draw_use_sheet(list, game->catalogue->ui_sheet);
    scene_manager_draw(game->scenes, list);
    game->catalogue->draw_overlay(game, list);
}

bool game_is_in_play(const Game *game) {
    return top_scene_is(game, "play") && !game->run->pilot_memory;
}

static bool pointer_can_steer(const Game *game) {
    const Seat *seats = game->seats.all;
    if (two_are_playing(game) && seats[0].grip != GRIP_MOUSE && seats[1].grip != GRIP_MOUSE) {
        return false;
    }
    return game_is_in_play(game) && launch_is_live(&game->run->launch) && game->run->mode->steered;
}

bool game_shows_pointer(const Game *game) {
    const Controls *controls = &game->controls;
    /* A partner's keys must not make the arrow flicker. */
    bool is_held =
        controls->device == DEVICE_POINTER || (two_are_playing(game) && pointer_can_steer(game));
    if (!is_held || game->profile.touch) {
        return false;
    }
    bool steers = game->profile.settings.follow_mouse || controls->pointer_down;
    return !(steers && pointer_can_steer(game) &&
             rect_holds_point(HIDES_POINTER, controls->pointer));
}

bool game_confines_pointer(const Game *game) {
    return pointer_can_steer(game) && game->profile.settings.follow_mouse;
}

Rumble game_take_rumble(Game *game, int player) {
    bool felt = game->profile.settings.rumble && (player == 0 || two_are_playing(game)) &&
                game_controls_of(game, player)->device == DEVICE_PAD &&
                (!game->run || launch_is_live(&game->run->launch));
    Rumble rumble = felt ? game->cues.rumbles[player] : RUMBLE_NONE;
    game->cues.rumbles[player] = RUMBLE_NONE;
    return rumble;
}

bool game_is_watched(const Game *game) {
    return (top_scene_is(game, "play") && game->run->launch.driver != DRIVER_DEMO) ||
           top_scene_is(game, "viewer");
}

double game_speed(const Game *game) {
    return game_is_in_play(game) ? (double)game->profile.settings.speed / FULL_SPEED : 1;
}

void game_watch_replay(Game *game, char *text, const Replay *replay) {
    if (scene_manager_top(game->scenes)) {
        /* A game in play is paused, and stays under the viewer. */
        game_input(game, (InputEvent){.kind = INPUT_INTERRUPT});
    }
    char *old_text = game->replay_text;
    game->replay_text = text;
    game->replay = *replay;
    if (top_scene_is(game, "viewer")) {
        scene_swap(game->scenes, "viewer");
    } else {
        scene_push(game->scenes, "viewer");
    }
    scene_manager_settle(game->scenes);
    free(old_text);
}

static void enter_play(Game *game) {
    trail_note(&game->trail, game->scenes, game->catalogue->start_scenes);
    scene_replace_all(game->scenes, "play");
}

/* A game that has not been played yet is nothing to lose, unless it starts further on. */
static bool would_be_lost(const SavedGame *saved, const Start *next) {
    const ReplayOutline *outline = &saved->recording.outline;
    const Start *start = &outline->start;
    bool same_place = start->stage == next->stage && start->difficulty == next->difficulty;
    return saved->waiting &&
           (outline->last_tick > 0 || start->power > 0 || (start->stage > 1 && !same_place));
}

void game_launch(Game *game, Start start) {
    SavedGame *saved = &game->profile.saved[slot_of(&start)];
    bool is_saved = !game->autoplay && !start.practice;
    bool replaces = is_saved && would_be_lost(saved, &start);
    if (replaces && game->unattended) {
        is_saved = replaces = false;
    }
    start.seed = start.day ? 0 : game->next_seed;
    game->launch = (Launch){.start = start,
                            .driver = game->autoplay ? DRIVER_PILOT : DRIVER_PLAYER,
                            .recording = is_saved ? &saved->recording : &game->unsaved_recording};
    if (replaces) {
        scene_push(game->scenes, "replace-game");
    } else {
        game_start(game);
    }
}

Start game_daily_start(const Game *game, Day day) {
    return (Start){
        .mode = MODE_DAILY, .day = day, .auto_bombs = {game->profile.settings.auto_bombs[0]}};
}

void game_continue(Game *game, SaveSlot slot) {
    Recording *saved = &game->profile.saved[slot].recording;
    game->launch = (Launch){.start = saved->outline.start, .recording = saved, .resumes = true};
    if (game->autoplay) {
        /* The pilot goes on with a copy, so that its play never counts as the player's. */
        Replay replay = recording_as_replay(saved);
        recording_adopt(&game->unsaved_recording, saved->lines.text, &replay);
        game->launch.recording = &game->unsaved_recording;
        game->launch.driver = DRIVER_PILOT;
    }
    enter_play(game);
}

void game_show_demo(Game *game, Start start) {
    game->launch = (Launch){.start = start, .driver = DRIVER_DEMO};
    enter_play(game);
}

void game_start(Game *game) {
    game->next_seed = (uint32_t)random_next(&(Random){game->next_seed});
    enter_play(game);
}

void game_leave_play(Game *game) {
    trail_return(&game->trail, game->scenes);
}

SaveSlot game_latest_saved(const Game *game) {
    const SavedGame *saved = game->profile.saved;
    SaveSlot latest = SLOT_COUNT;
    for (SaveSlot slot = 0; slot < SLOT_COUNT; slot++) {
        if (saved[slot].waiting &&
            (latest == SLOT_COUNT || saved[slot].played_at > saved[latest].played_at)) {
            latest = slot;
        }
    }
    return latest;
}

bool game_saves_run(const Game *game, const Run *run) {
    return run->launch.recording == &game->profile.saved[slot_of(&run->launch.start)].recording;
}
