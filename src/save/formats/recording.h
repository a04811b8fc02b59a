/* A replay being written. It only ever grows at its end, so saving a game in progress is a matter
 * of appending what is new. Room for over three hours of ceaseless dragging is set aside at the
 * start, and as much again whenever a game outlasts it. */
#ifndef SAVE_FORMATS_RECORDING_H
#define SAVE_FORMATS_RECORDING_H

#include "save/formats/replay.h"

typedef struct Recording {
    char *text; /* whole lines, with no zero at the end */
    size_t length, capacity;
    int last_tick;
    bool full;           /* it has ended or reached a replay's limits, and takes no more */
    unsigned generation; /* changes whenever the text starts afresh */
} Recording;

void recording_begin(Recording *recording, uint32_t seed);

/* Continues recording after the text of a checked replay that has no "end". */
void recording_adopt(Recording *recording, const char *text, size_t length, int last_tick);

void recording_add(Recording *recording, const ReplayEvent *event);
void recording_free(Recording *recording);

#endif
