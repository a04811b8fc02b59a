#include "save/formats/saved_game_text.h"

#include "engine/memory.h"
#include "save/formats/fields.h"

static const Format REPLAY_FORMAT = {.name = "meowstar-replay", .version = REPLAY_VERSION};
static const Format CHECKPOINT_FORMAT = {.name = "meowstar-checkpoint", .version = 1};

/* The defaults for values that a damaged checkpoint has lost. The stage has no default. */
static const SavedGame FALLBACK = {
    .checkpoint = {.difficulty = DIFFICULTY_NORMAL, .lives = 2, .bombs = 2, .power = 1},
    .slowest_speed = FULL_SPEED};

static const char *const WEAPON_WORDS[WEAPON_COUNT] = {"bones", "laser", "yarn"};

static const FieldType WEAPON_FIELD = {.size = sizeof(int),
                                       .read = choice_read,
                                       .write = choice_write,
                                       .expected = "bones, laser or yarn"};

#define AT(member) offsetof(SavedGame, checkpoint.member)

static const Field FIELDS[] = {
    /* name, offset, type, min, max, words */
    {"stage", AT(stage), &NUMBER_FIELD, 1, ADVENTURE_STAGES},
    {"difficulty", AT(difficulty), &DIFFICULTY_FIELD, 0, DIFFICULTY_COUNT - 1, DIFFICULTY_WORDS},
    {"score", AT(score), &NUMBER_FIELD, 0, MAX_SCORE},
    {"lives", AT(lives), &NUMBER_FIELD, 0, MAX_LIVES},
    {"bombs", AT(bombs), &NUMBER_FIELD, 0, MAX_BOMBS},
    {"weapon", AT(weapon), &WEAPON_FIELD, 0, WEAPON_COUNT - 1, WEAPON_WORDS},
    {"power", AT(power), &NUMBER_FIELD, 1, MAX_POWER},
    {"speed", offsetof(SavedGame, slowest_speed), &PERCENT_FIELD, SLOWEST_SPEED, FULL_SPEED},
};

static const FieldTable TABLE = {FIELDS, COUNT_OF(FIELDS)};

typedef struct CheckpointReading {
    SavedGame game;
    bool seen[COUNT_OF(FIELDS)];
} CheckpointReading;

static bool read_checkpoint_line(const Line *line, void *context, Problem *problem) {
    CheckpointReading *reading = context;
    const Field *field = fields_find(&TABLE, line->words[0]);
    if (field) {
        reading->seen[field - FIELDS] = true;
    }
    return fields_read_line(&TABLE, line, &reading->game, problem);
}

static Report read_checkpoint(const char *text, size_t length, SavedGame *saved) {
    CheckpointReading reading = {.game = FALLBACK};
    Report report = document_read(text, length, &CHECKPOINT_FORMAT, read_checkpoint_line, &reading);
    for (int i = 0; i < TABLE.count; i++) {
        if (!reading.seen[i]) {
            Problem problem;
            problem_set(&problem, 0, "%s is missing", FIELDS[i].name);
            report_add(&report, &problem);
            break;
        }
    }
    if (reading.game.checkpoint.stage > 0) {
        saved->waiting = true;
        saved->mode = MODE_ADVENTURE;
        saved->checkpoint = reading.game.checkpoint;
        saved->slowest_speed = reading.game.slowest_speed;
    }
    return report;
}

/* Cuts a replay just before its "end", and returns that line's number. */
static int cut_at_end(Replay *replay) {
    TextReader events = replay->events;
    const char *cut = events.next;
    for (ReplayEvent event; replay_next_event(&events, &event) && event.word != REPLAY_END;) {
        cut = events.next;
    }
    replay->events.end = cut;
    return events.lines_read;
}

static Report read_classic(const char *text, size_t length, SavedGame *saved) {
    Report report = {0};
    while (length > 0 && text[length - 1] != '\n' && text[length - 1] != '\r') {
        length--;
    }
    Replay replay;
    Problem problem;
    if (!replay_read(text, length, &replay, &problem)) {
        report_add(&report, &problem);
    }
    if (replay.ended) {
        problem_set(&problem, cut_at_end(&replay), "a game in progress has no 'end'");
        report_add(&report, &problem);
        replay_read(text, (size_t)(replay.events.end - text), &replay, &problem);
    }
    if (replay.events.end) {
        saved->waiting = true;
        saved->mode = MODE_CLASSIC;
        saved->slowest_speed = replay.slowest_speed;
        recording_adopt(&saved->recording, text, (size_t)(replay.events.end - text),
                        replay.last_tick);
    }
    return report;
}

bool saved_game_is_newer(const char *text, size_t length) {
    bool checkpoint = document_is(text, length, &CHECKPOINT_FORMAT);
    return document_is_newer(text, length, checkpoint ? &CHECKPOINT_FORMAT : &REPLAY_FORMAT);
}

Report saved_game_read(const char *text, size_t length, SavedGame *saved) {
    saved->waiting = false;
    if (saved_game_is_newer(text, length)) {
        return (Report){.newer = true};
    }
    return document_is(text, length, &CHECKPOINT_FORMAT) ? read_checkpoint(text, length, saved)
                                                         : read_classic(text, length, saved);
}

void checkpoint_write(const SavedGame *saved, TextBuffer *out) {
    buffer_print(out, "%s %d\n", CHECKPOINT_FORMAT.name, CHECKPOINT_FORMAT.version);
    fields_write(&TABLE, saved, out);
}
