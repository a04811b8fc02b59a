#include "save/formats/recording.h"

enum { MAX_LINE_LENGTH = 64 };

static void restart(Recording *recording, size_t length) {
    *recording = (Recording){.lines = recording->lines};
    buffer_clear(&recording->lines);
    buffer_reserve(&recording->lines, length + RECORDING_ROOM);
}

void recording_begin(Recording *recording, const Start *start) {
    restart(recording, 0);
    replay_write_start(start, &recording->outline, &recording->lines);
}

void recording_adopt(Recording *recording, const char *text, const Replay *replay) {
    size_t length = (size_t)(replay->events.end - text);
    restart(recording, length);
    recording->outline = replay->outline;
    buffer_append(&recording->lines, text, length);
    if (text[length - 1] != '\n' && text[length - 1] != '\r') {
        buffer_append(&recording->lines, "\n", 1);
    }
}

Replay recording_as_replay(const Recording *recording) {
    Replay replay = {.outline = recording->outline,
                     .events = text_reader(recording->lines.text, recording->lines.length)};
    Line format;
    Problem problem;
    text_read_line(&replay.events, &format);
    start_read(&replay.events, &replay.outline.start, &problem);
    return replay;
}

void recording_add(Recording *recording, const ReplayEvent *event) {
    recording->too_long = recording->too_long || event->tick > REPLAY_MAX_TICKS ||
                          recording->lines.length + MAX_LINE_LENGTH > REPLAY_MAX_BYTES;
    if (!recording->too_long && !recording->outline.ended) {
        replay_write_event(event, &recording->outline, &recording->lines);
    }
}

void recording_free(Recording *recording) {
    buffer_free(&recording->lines);
    *recording = (Recording){0};
}
