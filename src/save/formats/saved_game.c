#include "save/formats/saved_game.h"

#include "engine/memory.h"
#include "save/formats/fields.h"

static const Format CHECKPOINT_FORMAT = {.name = "meowstar-checkpoint", .version = 1};

#define AT(member) offsetof(ReplayOutline, member)

static const Field FIELDS[] = {
    /* name, offset, type, min, max, words */
    {"stage", AT(start.stage), &NUMBER_FIELD, 1, ADVENTURE_STAGES},
    {"difficulty", AT(start.difficulty), &DIFFICULTY_FIELD, 0, DIFFICULTY_COUNT - 1,
     DIFFICULTY_WORDS},
    {"score", AT(start.score), &NUMBER_FIELD, 0, MAX_SCORE},
    {"lives", AT(start.lives), &NUMBER_FIELD, 0, MAX_LIVES},
    {"bombs", AT(start.bombs), &NUMBER_FIELD, 0, MAX_BOMBS},
    {"weapon", AT(start.weapon), &WEAPON_FIELD, 0, WEAPON_COUNT - 1, WEAPON_WORDS},
    {"power", AT(start.power), &NUMBER_FIELD, 1, MAX_POWER},
    {"speed", AT(slowest_speed), &PERCENT_FIELD, SLOWEST_SPEED, FULL_SPEED},
};

static const FieldTable TABLE = {FIELDS, COUNT_OF(FIELDS)};

typedef struct CheckpointReading {
    ReplayOutline game;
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
    /* The defaults are for values that a damaged checkpoint has lost. The stage has none. */
    CheckpointReading reading = {.game = {.start = {.mode = MODE_ADVENTURE,
                                                    .difficulty = DIFFICULTY_NORMAL,
                                                    .skips_story = true,
                                                    .lives = 2,
                                                    .bombs = 2,
                                                    .power = 1},
                                          .slowest_speed = FULL_SPEED}};
    Report report = document_read(text, length, &CHECKPOINT_FORMAT, read_checkpoint_line, &reading);
    for (int i = 0; i < TABLE.count; i++) {
        if (!reading.seen[i]) {
            Problem problem;
            problem_set(&problem, 0, "%s is missing", FIELDS[i].name);
            report_add(&report, &problem);
            break;
        }
    }
    ReplayOutline *game = &reading.game;
    saved->waiting = game->start.stage > 0;
    if (saved->waiting) {
        game->start.seed = (uint32_t)game->start.score; /* a checkpoint has none, and any will do */
        recording_begin(&saved->recording, &game->start);
        recording_add(&saved->recording,
                      &(ReplayEvent){.word = REPLAY_SPEED, .value = game->slowest_speed});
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

static Report read_replay(const char *text, size_t length, SaveSlot slot, SavedGame *saved) {
    Report report = {0};
    while (length > 0 && text[length - 1] != '\n' && text[length - 1] != '\r') {
        length--;
    }
    Replay replay;
    Problem problem;
    if (!replay_read(text, length, &replay, &problem)) {
        report_add(&report, &problem);
    }
    if (replay.outline.ended) {
        problem_set(&problem, cut_at_end(&replay), "a game in progress has no 'end'");
        report_add(&report, &problem);
        replay_read(text, (size_t)(replay.events.end - text), &replay, &problem);
    }
    if (replay.events.end && slot_of(&replay.outline.start) != slot) {
        problem_set(&problem, 0, "its mode is not %s%s", MODE_WORDS[slot_mode(slot)],
                    slot == SLOT_PAIR        ? " for two"
                    : slot == MODE_ADVENTURE ? " for one"
                                             : "");
        report_add(&report, &problem);
    } else if (replay.events.end) {
        saved->waiting = true;
        recording_adopt(&saved->recording, text, &replay);
    }
    return report;
}

bool saved_game_is_checkpoint(const char *text, size_t length) {
    return document_is(text, length, &CHECKPOINT_FORMAT);
}

bool saved_game_is_newer(const char *text, size_t length) {
    return saved_game_is_checkpoint(text, length)
               ? document_is_newer(text, length, &CHECKPOINT_FORMAT)
               : replay_is_newer(text, length);
}

Report saved_game_read(const char *text, size_t length, SaveSlot slot, SavedGame *saved) {
    saved->waiting = false;
    if (saved_game_is_newer(text, length)) {
        return (Report){.newer = true};
    }
    return slot == MODE_ADVENTURE && saved_game_is_checkpoint(text, length)
               ? read_checkpoint(text, length, saved)
               : read_replay(text, length, slot, saved);
}
