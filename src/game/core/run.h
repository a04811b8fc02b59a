/* One game of any mode, from its first tick to its last. A mode is only its rules and its
 * pictures: pausing, results, records and saving belong to the play scene, which watches `status`.
 * A run needs no scene or window, so tests and pilots drive one directly. */
#ifndef GAME_CORE_RUN_H
#define GAME_CORE_RUN_H

#include "game/core/cues.h"
#include "save/formats/profile.h"
#include <meowstar/draw.h>
#include <meowstar/input.h>
#include <meowstar/world.h>

typedef struct Run Run;

/* Which game to start. */
typedef struct Launch {
    ModeId mode;
    uint32_t seed;
    Difficulty difficulty;
    int stage;     /* from 1 */
    bool practice; /* one stage, with no record and no save */
    bool at_boss;  /* practice of the boss alone */
    bool saved;    /* it is the game that Continue resumes */
    bool resumed;  /* go on from the profile's saved game */
    bool piloted;  /* the mode's pilot plays */
    bool demo;     /* piloted, and shown from an idle menu */
    bool skips_story;
    Recording *recording; /* where a mode that has replays writes its own, or NULL */
    const Replay *replay; /* what plays in place of the player, or NULL */
} Launch;

/* True if a person is playing, and not a pilot or a replay. */
static inline bool launch_is_live(const Launch *launch) {
    return !launch->piloted && !launch->replay;
}

typedef struct RunStatus {
    int score;
    bool over;     /* lost; the score is final */
    bool cleared;  /* won; the score is final */
    bool finished; /* over or cleared, and ready for the results to be shown on top */
    int stage, distance;
    int slowest_speed;
    Progress progress;         /* merged into the profile during play */
    Checkpoint checkpoint;     /* saved for Continue whenever its stage changes; 0 for none */
    char hint[LABEL_CAPACITY]; /* a line of help for the play scene to show, or empty */
} RunStatus;

typedef struct Mode {
    size_t state_size, pilot_size;
    WorldSize world_size;
    Vec2 pause_button; /* in a narrow window, the HUD leaves 24 x 24 points free here */
    bool steered;      /* the pointer can move its cat */
    /* Set only by a mode whose cat is dragged, and may be grabbed during the count-in. Other modes
     * get a press that is held through the count-in when it ends. */
    const Node *(*cat_to_grab)(const Run *run);
    /* True while a new player must take hold of that cat before the next tick. May be NULL. */
    bool (*waits_for_player)(const Run *run);
    void (*start)(Run *run);
    void (*stop)(Run *run); /* frees what start made; may be NULL */
    void (*input)(Run *run, const InputEvent *event);
    void (*tick)(Run *run); /* it calls world_tick, or world_hold_still */
    void (*use_sheets)(const Run *run, DrawList *list);
    void (*draw_hit_areas)(const Run *run, DrawList *list);
    /* Called before each tick. It only looks at the run, and plays through run_input. */
    void (*pilot)(Run *run, void *memory);
} Mode;

struct Run {
    const Mode *mode;
    Launch launch;
    const Profile *profile;
    Cues *cues;
    World *world;
    Node *root;  /* its owner is `state` */
    void *state; /* the mode's own: state_size bytes, zeroed */
    void *pilot_memory;
    int ticks;     /* ticks played, counting the current one */
    Device device; /* the one last used, for prompts */
    RunStatus status;
};

Run *run_create(const Mode *mode, const Launch *launch, const Profile *profile, Cues *cues);
void run_destroy(Run *run);

/* A mode gets pointer events, INPUT_STEER, and the downs and ups of action, focus and confirm.
 * INPUT_INTERRUPT comes before a pause; what is still held is sent again after it, as `repeated`.
 */
void run_input(Run *run, const InputEvent *event);

void run_tick(Run *run);
void run_draw(const Run *run, DrawList *list);

/* True if the player has not learned this lesson, in this game or an earlier one. */
bool run_needs_lesson(const Run *run, Lesson lesson);

/* What to press for `button` on the device last used: "Space", "A". */
const char *run_button_name(const Run *run, Button button);

#endif
