/* Finds its way to a scene with one device and no map, by trying things at random. It knows only
 * Back's corner, so a screen can be rearranged, or a new one added, with no change here. */
#ifndef TESTS_UNIT_DESKTOP_WANDER_H
#define TESTS_UNIT_DESKTOP_WANDER_H

#include "virtual_pad.h"

#include <meowstar/collision.h>

enum { MAX_TRIES = 200000, LONGEST_IDLE_GAME = 20000 };

static const char *const DEVICE_NAMES[] = {"pointer", "keyboard", "pad"};

enum { MENU_CONFIRM = 4, MENU_BACK };

static const struct {
    SDL_Scancode key;
    SDL_GameControllerButton button;
} MENU_BUTTONS[] = {{SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP},
                    {SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
                    {SDL_SCANCODE_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
                    {SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
                    [MENU_CONFIRM] = {SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_A},
                    [MENU_BACK] = {SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_B}};

typedef struct Wanderer {
    Device device;
    SDL_Joystick *pad;
    Random *random;
    bool sits_games_out; /* else a game stands still, and losing it is no way out */
    bool is_homing;
} Wanderer;

/* Half are near the top or the bottom, where the small buttons are. */
static inline Vec2 random_point(Random *random) {
    Rect visible = scene_visible(top_scene(desk.game));
    float x = random_between(random, visible.x, visible.x + visible.width);
    if (random_below(random, 2)) {
        return vec2(x, random_between(random, 0, SCREEN_HEIGHT));
    }
    return vec2(x, fmodf(SCREEN_HEIGHT + random_between(random, -40, 40), SCREEN_HEIGHT));
}

/* Each visible sprite replaces the choice so far with a chance that leaves all equally likely. */
static inline void pick_sprite(const Node *node, Random *random, int *count, Vec2 *point) {
    for (; node; node = node->next_sibling) {
        if (!node->visible) {
            continue;
        }
        if (node->picture && random_below(random, ++*count) == 0) {
            *point = node_to_world(node, vec2_scale(node->size, 0.5f));
        }
        pick_sprite(node->first_child, random, count, point);
    }
}

/* Half are on a sprite, so that a small button is found as often as a large one. */
static inline Vec2 likely_point(Random *random) {
    Vec2 point = random_point(random);
    Vec2 sprite = point;
    pick_sprite(top_scene(desk.game)->root, random, &(int){0}, &sprite);
    bool in_sight = rect_holds_point(scene_visible(top_scene(desk.game)), sprite);
    return in_sight && random_below(random, 2) ? sprite : point;
}

/* Back is small, and a way home may need it five times running. */
static inline Vec2 top_right_point(Random *random) {
    Rect visible = scene_visible(top_scene(desk.game));
    float right = random_below(random, 2) ? SCREEN_WIDTH : visible.x + visible.width;
    return vec2(right - random_between(random, 0, 50),
                SCREEN_HEIGHT - random_between(random, 0, 40));
}

/* Any of them may have been bound to Pause. */
static inline void tap_any_pad_button(SDL_Joystick *pad, Random *random) {
    int code = PAD_A + random_below(random, PAD_COUNT - PAD_A);
    if (code < PAD_LEFT_TRIGGER) {
        pad_tap(pad, code - PAD_A);
    } else {
        pad_pull(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT + code - PAD_LEFT_TRIGGER, 1);
        pad_pull(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT + code - PAD_LEFT_TRIGGER, 0);
    }
}

static inline void tap_menu_button(const Wanderer *wanderer, int which) {
    if (wanderer->device == DEVICE_PAD) {
        pad_tap(wanderer->pad, MENU_BUTTONS[which].button);
    } else {
        tap_key(MENU_BUTTONS[which].key);
    }
}

/* A click; or some steps one way, and then mostly a choice. */
static inline void try_something(const Wanderer *wanderer) {
    Random *random = wanderer->random;
    if (wanderer->device == DEVICE_POINTER) {
        bool backs = wanderer->is_homing && random_below(random, 2);
        click_at(backs ? top_right_point(random) : likely_point(random));
    } else if (wanderer->device == DEVICE_PAD && desk_is_in("play")) {
        tap_any_pad_button(wanderer->pad, random);
    } else {
        int direction = random_below(random, MENU_CONFIRM);
        for (int steps = random_below(random, 10); steps > 0; steps--) {
            tap_menu_button(wanderer, direction);
        }
        if (random_below(random, 2)) {
            tap_menu_button(wanderer, random_below(random, 5) ? MENU_CONFIRM : MENU_BACK);
        }
    }
}

/* Lets the screen settle, or now and then a game be lost. */
static inline void wait_a_little(const Wanderer *wanderer) {
    /* Its clicks are aimed at an upright picture, in a small window. */
    desk.game->profile.settings.turn = TURN_NONE;
    desk.game->profile.settings.fullscreen = false;
    if (!desk_is_in("play")) {
        /* Some of the menu's buttons wait for its entrance to end. */
        bool waits = wanderer->device == DEVICE_POINTER && desk_is_in("menu");
        pass_ticks(waits ? TICKS_PER_SECOND : 3);
    } else if (wanderer->sits_games_out && random_below(wanderer->random, 50) == 0) {
        for (int i = 0; i < LONGEST_IDLE_GAME && desk_is_in("play"); i++) {
            pass_ticks(1);
        }
    }
}

static inline void wander_to(Wanderer wanderer, const char *scene) {
    wanderer.is_homing = strcmp(scene, "menu") == 0;
    for (int tries = 0; !desk_is_in(scene); tries++) {
        if (tries == MAX_TRIES) {
            fprintf(stderr, "The %s alone does not lead from %s to %s\n",
                    DEVICE_NAMES[wanderer.device], top_scene(desk.game)->type->name, scene);
            CHECK_SCENE(desk.game, scene);
        }
        wait_a_little(&wanderer);
        if (!desk_is_in(scene)) {
            try_something(&wanderer);
        }
    }
}

/* A scene named for a mode only starts its game, and is gone before anyone sees it. In a wide
 * window, Records has buttons in place of its dialog. */
static inline bool is_a_screen(const SceneType *type) {
    if (strcmp(type->name, "replay-choice") == 0) {
        return false;
    }
    return word_find((Word){type->name, strlen(type->name)}, MODE_WORDS, MODE_COUNT) < 0;
}

#endif
