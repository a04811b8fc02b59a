#include "save/formats/recording.h"

#include "save/formats/text_buffer.h"
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SPARE_CAPACITY = 16 * 1024 * 1024, MAX_LINE_LENGTH = 64 };

static void append(Recording *recording, const char *text, size_t length) {
    size_t needed = recording->length + length;
    if (needed > recording->capacity) {
        recording->capacity = needed + SPARE_CAPACITY;
        recording->text = text_resize(recording->text, recording->capacity);
    }
    memcpy(recording->text + recording->length, text, length);
    recording->length = needed;
}

void recording_adopt(Recording *recording, const char *text, size_t length, int last_tick) {
    recording->length = 0;
    recording->last_tick = last_tick;
    recording->full = false;
    recording->generation++;
    append(recording, text, length);
    if (text[length - 1] != '\n' && text[length - 1] != '\r') {
        append(recording, "\n", 1);
    }
}

void recording_begin(Recording *recording, uint32_t seed) {
    char header[MAX_LINE_LENGTH];
    int length =
        snprintf(header, sizeof header, "meowstar-replay %d\nmode classic\nseed %" PRIu32 "\n",
                 REPLAY_VERSION, seed);
    recording_adopt(recording, header, (size_t)length, 0);
}

static int write_line(char line[MAX_LINE_LENGTH], const ReplayEvent *event) {
    const char *word = REPLAY_WORDS[event->word];
    switch (event->word) {
    case REPLAY_RELEASE:
    case REPLAY_WAIT:
    case REPLAY_END:
        return snprintf(line, MAX_LINE_LENGTH, "%d %s\n", event->tick, word);
    case REPLAY_SPEED:
        return snprintf(line, MAX_LINE_LENGTH, "%d %s %d\n", event->tick, word, event->percent);
    default:
        return snprintf(line, MAX_LINE_LENGTH, "%d %s %.9g %.9g\n", event->tick, word,
                        (double)event->point.x, (double)event->point.y);
    }
}

void recording_add(Recording *recording, const ReplayEvent *event) {
    recording->full = recording->full || event->tick > REPLAY_MAX_TICKS ||
                      recording->length + MAX_LINE_LENGTH > REPLAY_MAX_BYTES;
    if (!recording->full) {
        char line[MAX_LINE_LENGTH];
        append(recording, line, (size_t)write_line(line, event));
        recording->last_tick = event->tick;
        recording->full = event->word == REPLAY_END;
    }
}

void recording_free(Recording *recording) {
    free(recording->text);
    *recording = (Recording){.generation = recording->generation};
}
