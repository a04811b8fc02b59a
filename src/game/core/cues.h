/* What a tick asks of the outside world. A tick touches no device or file: it sets flags here,
 * and the app carries them out after the frame's ticks and clears them. */
#ifndef GAME_CORE_CUES_H
#define GAME_CORE_CUES_H

#include "game/core/sounds.h"
#include <stdbool.h>
#include <stdint.h>

typedef enum Request {
    REQUEST_SAVE_SETTINGS = 1 << 0,
    REQUEST_SAVE_RECORDS = 1 << 1,
    REQUEST_SAVE_GAME = 1 << 2,
    REQUEST_SAVE_REPLAY = 1 << 3, /* save the game just ended under `replay_id` */
    REQUEST_OPEN_REPLAY = 1 << 4, /* open `replay_id`, where 0 is the last game */
    REQUEST_SCREENSHOT = 1 << 5,
    REQUEST_QUIT = 1 << 6
} Request;

#define REQUESTS_TO_SAVE                                                                           \
    (REQUEST_SAVE_SETTINGS | REQUEST_SAVE_RECORDS | REQUEST_SAVE_GAME | REQUEST_SAVE_REPLAY)

/* From the weakest to the strongest. */
typedef enum Rumble { RUMBLE_NONE, RUMBLE_BUMP, RUMBLE_BOMB, RUMBLE_HIT, RUMBLE_BLAST } Rumble;

typedef struct Cues {
    uint64_t sounds;   /* bit n is Sound n */
    Music music;       /* what should be playing; it is never cleared */
    Rumble rumble;     /* the strongest that was asked for */
    bool stops_sounds; /* cut off those that are playing, before `sounds` start */
    unsigned requests;
    uint32_t replay_id;
} Cues;

_Static_assert(SOUND_COUNT <= 64, "each sound needs a bit");

static inline void cue_sound(Cues *cues, Sound sound) {
    cues->sounds |= (uint64_t)1 << sound;
}

static inline void cue_rumble(Cues *cues, Rumble rumble) {
    cues->rumble = rumble > cues->rumble ? rumble : cues->rumble;
}

static inline bool cues_have_sound(const Cues *cues, Sound sound) {
    return cues->sounds >> sound & 1;
}

#endif
