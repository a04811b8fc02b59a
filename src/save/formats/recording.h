/* A replay being written. It only ever grows at its end, so saving a game in progress is a matter
 * of appending what is new. */
#ifndef SAVE_FORMATS_RECORDING_H
#define SAVE_FORMATS_RECORDING_H

#include "save/formats/replay.h"

/* Bytes set aside at the start: enough for over three hours of ceaseless dragging. */
enum { RECORDING_ROOM = 16 * 1024 * 1024 };

typedef struct Recording {
    TextBuffer lines;
    ReplayOutline outline;
    bool too_long; /* it has reached a replay's limits, and takes no more */
    size_t stored; /* how many of its bytes the storage has been given */
} Recording;

void recording_begin(Recording *recording, const Start *start);

/* Takes a copy of a checked replay, whose text begins at `text`, to go on from. */
void recording_adopt(Recording *recording, const char *text, const Replay *replay);

/* The recording as a replay, which lasts until it is next added to. */
Replay recording_as_replay(const Recording *recording);

/* Nothing is added after an "end". */
void recording_add(Recording *recording, const ReplayEvent *event);

void recording_free(Recording *recording);

#endif
