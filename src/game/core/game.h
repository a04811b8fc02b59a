/* The state that all scenes share. The app gives it device events, ticks it, draws it, and carries
 * out its cues. */
#ifndef GAME_CORE_GAME_H
#define GAME_CORE_GAME_H

#include "engine/controls.h"
#include "game/core/notices.h"
#include "game/core/run.h"
#include "game/core/trail.h"
#include "game/input/guard.h"
#include "game/input/seats.h"
#include <meowstar/random.h>
#include <meowstar/scene.h>

typedef struct Game Game;

enum { GUIDE_COUNT = 4 };

/* Every scene and mode. src/game/catalogue.c is the one file that knows them all. Lists
 * end with NULL. */
typedef struct Catalogue {
    const SceneType *const *scenes;
    const char *const *start_scenes; /* the scenes that --scene accepts */
    const Mode *modes[MODE_COUNT];
    const struct Guide *guides[GUIDE_COUNT]; /* the tabs of "How to play" */
    const Sheet *const *skinned_sheets;
    const Sheet *ui_sheet;                                  /* kept loaded for all scenes */
    void (*draw_overlay)(const Game *game, DrawList *list); /* draws on top of every scene */
} Catalogue;

/* How the last game ended. */
typedef struct Outcome {
    Record record;
    int place; /* its rank in the records from 0, or -1 */
    int best_before;
    BoardId board;
    ReplayId replay;     /* where its replay is kept, if a person played it */
    Recording recording; /* moved here, which frees its place for the next game */
} Outcome;

struct Game {
    const Catalogue *catalogue;
    SceneManager *scenes;
    Profile profile;
    Cues cues;
    Controls controls; /* of all devices together */
    Seats seats;       /* they count only in a game for two */
    Guard guard;
    const SceneType *screen; /* the top scene, when input or a tick last looked */
    Notices notices;

    /* Set by the app. */
    Day today;   /* the player's own date, for records */
    Day utc_day; /* the date of today's Daily Flight */
    float frame_milliseconds;
    bool autoplay;
    bool patient;    /* a first game may wait for its player, as no count of ticks will end it */
    bool unattended; /* no player is there to answer a dialog */

    uint32_t next_seed;
    int demos_shown;
    Launch launch; /* what the play scene starts */
    Run *run;      /* the game being played, or NULL */
    Trail trail;
    Outcome outcome;
    Recording unsaved_recording; /* for a game that is not saved */
    Recording *last_recording;   /* of the game being played, or else the last one */
    ReplayId exported;           /* set by the app, with has_exported, once it has saved one */
    bool has_exported, has_screenshots;
    Recording ghost, saved_ghost; /* see race.h */
    Replay replay;                /* what the viewer shows */
    char *replay_text;            /* the text that `replay` points into */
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

/* Returns the factor for the tick rate: 1, or less in a slowed game. */
double game_speed(const Game *game);

/* True while a game is being played, with nothing on top of it. */
bool game_is_in_play(const Game *game);

/* The arrow is hidden while it would cover the cat, and while another device is in use. */
bool game_shows_pointer(const Game *game);

/* True while a dodge must not carry the pointer out of the window. */
bool game_confines_pointer(const Game *game);

/* The controls that steer this player's cat. */
const Controls *game_controls_of(const Game *game, int player);

/* True if a game for two cannot go on until someone takes up a device. */
bool game_lacks_player(const Game *game);

/* Pauses the game if the pad was in a player's hands. */
void game_lose_pad(Game *game, int pad);

/* Returns the rumble that this player should feel now, and clears the cue. */
Rumble game_take_rumble(Game *game, int player);

/* True in play and in the replay viewer, but not in the menu's demo, which never ends. */
bool game_is_watched(const Game *game);

/* Opens the viewer on a checked replay, and takes ownership of `text`, which must come from
 * malloc. */
void game_watch_replay(Game *game, char *text, const Replay *replay);

/* The rest is for scenes to call. */

static inline Game *game_of(const Scene *scene) {
    return scene->shared;
}

/* Starts a new game with the next seed. If its mode has a saved game with anything in it to lose,
 * it asks first. */
void game_launch(Game *game, Start start);

/* The start of that day's flight, with the player's assists. */
Start game_daily_start(const Game *game, Day day);

/* Resumes the slot's saved game, which must be waiting. */
void game_continue(Game *game, SaveSlot slot);

/* Lets the pilot play until a button is pressed. The start's seed is used. */
void game_show_demo(Game *game, Start start);

/* Starts game->launch without asking. */
void game_start(Game *game);

/* Leaves the game for the page that it was started from. */
void game_leave_play(Game *game);

/* The slot whose saved game was played last, or SLOT_COUNT if none is waiting. */
SaveSlot game_latest_saved(const Game *game);

/* True if the run is the game that its mode keeps for Continue. */
bool game_saves_run(const Game *game, const Run *run);

#endif
