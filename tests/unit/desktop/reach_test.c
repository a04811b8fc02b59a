/* Each device is enough by itself. */
#include "wander.h"

enum { MAX_SCENES = 64 };

/* Left to itself, a walk stays among the deep screens and misses the menu's small buttons. */
enum { TRIES_AN_OUTING = 100 };

static bool seen[MAX_SCENES];

/* The first that has yet to be seen, of all screens or of the one so named; or -1. */
static int unseen_screen(const char *name) {
    for (int i = 0; CATALOGUE.scenes[i]; i++) {
        const SceneType *type = CATALOGUE.scenes[i];
        CHECK(i < MAX_SCENES);
        if (!seen[i] && is_a_screen(type) && (!name || strcmp(type->name, name) == 0)) {
            return i;
        }
    }
    return -1;
}

static void leave_if_new(Wanderer wanderer) {
    int screen = unseen_screen(top_scene(desk.game)->type->name);
    if (screen >= 0) {
        seen[screen] = true;
        wanderer.sits_games_out = false;
        wander_to(wanderer, "menu");
    }
}

/* One walk ticks off the screens in whatever order it meets them. */
static void reach_and_leave_every_screen(Device device) {
    DESK_OPEN("--scene=menu");
    memset(seen, 0, sizeof seen);
    /* Its own play would seldom get far enough to open the map. */
    desk.game->profile.records.progress.furthest = (Milestone){ADVENTURE_STAGES, true};
    Wanderer wanderer = {device, pad_plug_in(), &(Random){1}, .sits_games_out = true};
    for (int tries = 0; unseen_screen(NULL) >= 0; tries++) {
        if (tries == MAX_TRIES) {
            CHECK_SCENE(desk.game, CATALOGUE.scenes[unseen_screen(NULL)]->name);
        }
        /* Losing a game is slow, and only these two screens need it. */
        wanderer.sits_games_out = unseen_screen("results") >= 0 || unseen_screen("initials") >= 0;
        if (tries % TRIES_AN_OUTING == 0) {
            wander_to((Wanderer){device, wanderer.pad, wanderer.random}, "menu");
        }
        wait_a_little(&wanderer);
        leave_if_new(wanderer);
        try_something(&wanderer);
        leave_if_new(wanderer);
    }
    desk_close();
}

static void by_pad_alone(void) {
    reach_and_leave_every_screen(DEVICE_PAD);
}

static void by_keyboard_alone(void) {
    reach_and_leave_every_screen(DEVICE_KEYBOARD);
}

static void by_pointer_alone(void) {
    reach_and_leave_every_screen(DEVICE_POINTER);
}

int main(void) {
    RUN_IN_SCRATCH(by_pad_alone);
    RUN_IN_SCRATCH(by_keyboard_alone);
    RUN_IN_SCRATCH(by_pointer_alone);
}
