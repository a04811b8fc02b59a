#include "game/core/game.h"

#include "engine/memory.h"
#include <stdlib.h>
#include <string.h>

Game *game_create(const Catalogue *catalogue, uint32_t seed) {
    Game *game = memory_allocate(1, sizeof *game);
    game->catalogue = catalogue;
    game->scenes = scene_manager_create(catalogue->scenes, game);
    game->profile.settings = DEFAULT_SETTINGS;
    game->next_seed = seed;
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
    recording_free(&game->profile.saved.recording);
    recording_free(&game->unsaved_recording);
    free(game->replay_text);
    free(game);
}

static bool top_scene_is(const Game *game, const char *name) {
    const Scene *top = scene_manager_top(game->scenes);
    return top && strcmp(top->type->name, name) == 0;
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

void game_input(Game *game, InputEvent event) {
    if (!controls_translate(&game->controls, &game->profile.settings.bindings, &event)) {
        return;
    }
    if (!top_scene_is(game, "rebind")) {
        handle_shortcuts(game, &event);
    }
    scene_manager_input(game->scenes, &event);
    /* Change scene now, so that the next frame shows the new one and no later event is lost. */
    scene_manager_settle(game->scenes);
}

void game_tick(Game *game) {
    InputEvent repeat;
    if (controls_tick(&game->controls, &repeat)) {
        scene_manager_input(game->scenes, &repeat);
    }
    scene_manager_tick(game->scenes);
    notices_tick(&game->notices);
}

void game_draw(const Game *game, DrawList *list) {
    draw_use_sheet(list, game->catalogue->ui_sheet);
    scene_manager_draw(game->scenes, list);
    game->catalogue->draw_overlay(game, list);
}

bool game_is_in_play(const Game *game) {
    return top_scene_is(game, "play") && !game->run->launch.piloted;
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

void game_launch(Game *game, Launch launch) {
    launch.seed = game->next_seed;
    launch.piloted = game->autoplay && !launch.resumed;
    launch.saved = launch.mode != MODE_ROOFTOPS && !launch.practice && !launch.piloted;
    game->launch = launch;

    bool replaces_one = launch.saved && game->profile.saved.waiting && !launch.resumed;
    if (replaces_one && !game->unattended) {
        scene_push(game->scenes, "replace-game");
    } else {
        game->launch.saved = launch.saved && !replaces_one;
        game_start(game);
    }
}

void game_start(Game *game) {
    if (!game->launch.demo) {
        game->next_seed = (uint32_t)random_next(&(Random){game->next_seed});
    }
    scene_replace_all(game->scenes, "play");
}
