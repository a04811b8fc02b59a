/* A Classic game as text: a seed, and what the cat was told to do on which tick. The text is
 * checked once and then read again as it is played, so a replay takes no more memory than its
 * file. docs/replays.md describes the format. */
#ifndef SAVE_FORMATS_REPLAY_H
#define SAVE_FORMATS_REPLAY_H

#include "save/formats/text.h"
#include <meowstar/geometry.h>

enum {
    REPLAY_VERSION = 1,
    REPLAY_MAX_TICKS = 24 * 60 * 60 * 60,
    REPLAY_MAX_BYTES = 256 * 1024 * 1024,
    REPLAY_MAX_POSITION = 100000, /* points, either side of 0 */
    REPLAY_STEPS_PER_POINT = 8,
    REPLAY_STEER_SPEED = 240 /* points a second */
};

typedef enum ReplayWord {
    REPLAY_PRESS,
    REPLAY_MOVE,
    REPLAY_RELEASE,
    REPLAY_STEER,  /* `point` is a velocity */
    REPLAY_FOLLOW, /* the cat goes to `point` with no button held */
    REPLAY_SPEED,  /* the game was slowed to `percent`; the rules never see it */
    REPLAY_WAIT,   /* the game had got this far */
    REPLAY_END,
    REPLAY_WORD_COUNT
} ReplayWord;

extern const char *const REPLAY_WORDS[REPLAY_WORD_COUNT];

typedef struct ReplayEvent {
    int tick;
    ReplayWord word;
    Vec2 point;
    int percent;
} ReplayEvent;

/* A Replay points into the text that it was read from. */
typedef struct Replay {
    uint32_t seed;
    int last_tick;
    int slowest_speed;
    bool ended;        /* it has an "end" line */
    TextReader events; /* at the first event */
} Replay;

/* On failure, what came before the bad line is still described in `replay`, and
 * replay->events.end is where that good part ends (NULL if not even the header was good). */
bool replay_read(const char *text, size_t length, Replay *replay, Problem *problem);

/* Takes the next event from a copy of a checked replay's `events`. False at the end. */
bool replay_next_event(TextReader *events, ReplayEvent *event);

/* The nearest position that a replay can hold. Live input goes through this first. */
Vec2 replay_round(Vec2 point);

#endif
