/* What all scenes share, and the game's whole face to the app: give it device events, tick it,
 * draw it, and carry out its cues. */
#ifndef GAME_CORE_GAME_H
#define GAME_CORE_GAME_H

#include "game/core/notices.h"
#include "game/core/run.h"
#include "game/input/controls.h"
#include <meowstar/random.h>
#include <meowstar/scene.h>

typedef struct Game Game;

/* Every scene and mode. src/game/catalogue.c is the one file that knows them all. Lists
 * end with NULL. */
typedef struct Catalogue {
    const SceneType *const *scenes;
    const char *const *start_scenes; /* the scenes that a game can start in */
    const Mode *modes[MODE_COUNT];
    const Sheet *const *skinned_sheets;
    void (*draw_overlay)(const Game *game, DrawList *list); /* draws on top of every scene */
} Catalogue;

/* How the last game ended, for the results. */
typedef struct Outcome {
    Record record;
    int place; /* on its board, or -1 */
    int best_before;
} Outcome;

struct Game {
    const Catalogue *catalogue;
    SceneManager *scenes;
    Profile profile;
    Cues cues;
    Controls controls;
    Notices notices;

    /* Set by the app. */
    char today[DATE_SIZE];
    float frame_milliseconds;
    bool records_every_game; /* even one that is not saved, for --record */
    bool autoplay;
    bool unattended; /* nobody can answer a question */

    uint32_t next_seed;
    int demos_shown;
    Launch launch; /* what the play scene starts */
    Run *run;      /* the one being played, or NULL */
    Outcome outcome;
    Recording spare_recording; /* for a game that is not saved */
    Recording *last_recording;
    Replay replay;     /* what the viewer shows */
    char *replay_text; /* which that points into */
    bool shows_hit_areas;
};

/* The first game has `seed`, and later ones follow from it. */
Game *game_create(const Catalogue *catalogue, uint32_t seed);

/* Leaves every scene, which may ask for a last save. Only game_destroy may follow. */
void game_stop(Game *game);
void game_destroy(Game *game);

void game_input(Game *game, InputEvent event);
void game_tick(Game *game);
void game_draw(const Game *game, DrawList *list);

/* How fast ticks should come: 1, or less in a slowed game. */
double game_speed(const Game *game);

/* True while a game is being played, with nothing on top of it. */
bool game_is_in_play(const Game *game);

/* Opens the viewer on a checked replay, and takes over its text, which came from malloc. */
void game_watch(Game *game, char *text, const Replay *replay);

/* For scenes. */

static inline Game *game_of(const Scene *scene) {
    return scene->shared;
}

/* Starts a game with the next seed, asking first if it would replace the saved one. */
void game_launch(Game *game, Launch launch);

/* Starts game->launch without asking. */
void game_start(Game *game);

#endif
