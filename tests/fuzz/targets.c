#include "fuzz/targets.h"

#include "app/options.h"
#include "save/formats/records.h"
#include "save/formats/saved_game.h"
#include "save/formats/settings.h"
#include <assert.h>
#include <inttypes.h>
#include <string.h>

/* These assert rather than CHECK, because libFuzzer keeps the input only when it sees a signal. */

enum { MAX_ARGUMENTS = 32 };

static void check_problem(const Problem *problem, size_t size) {
    assert(problem->line >= 0 && (size_t)problem->line <= size + 1 && problem->message[0]);
    for (const char *c = problem->message; *c; c++) {
        assert(*c >= ' ' && *c <= '~');
    }
}

static void check_report(Report report, size_t size) {
    assert(!(report.newer && report.count > 0));
    for (int i = 0; i < report.count; i++) {
        check_problem(&report.problems[i], size);
    }
}

static void check_clean(Report report) {
    assert(!report.newer && report.count == 0);
}

static void check_same_events(TextReader first, TextReader second) {
    ReplayEvent a;
    ReplayEvent b;
    while (replay_next_event(&first, &a)) {
        assert(replay_next_event(&second, &b));
        assert(a.tick == b.tick && a.word == b.word && a.value == b.value);
        assert(a.point.x == b.point.x && a.point.y == b.point.y);
    }
    assert(!replay_next_event(&second, &b));
}

/* Kept between inputs: AddressSanitizer takes long to hand out a block as large as a recording. */
static SavedGame saved;

void fuzz_replay(const char *data, size_t size) {
    Replay replay;
    Problem problem;
    if (!replay_read(data, size, &replay, &problem)) {
        check_problem(&problem, size);
        assert(problem.line > 0);
    }
    if (!replay.events.end) {
        return;
    }
    recording_begin(&saved.recording, &replay.outline.start);
    TextReader events = replay.events;
    for (ReplayEvent event; replay_next_event(&events, &event);) {
        recording_add(&saved.recording, &event);
    }
    Replay again;
    assert(replay_read(saved.recording.lines.text, saved.recording.lines.length, &again, &problem));
    assert(again.outline.start.seed == replay.outline.start.seed &&
           again.outline.last_tick == replay.outline.last_tick);
    assert(again.outline.ended == replay.outline.ended &&
           again.outline.slowest_speed == replay.outline.slowest_speed);
    check_same_events(replay.events, again.events);
}

void fuzz_settings(const char *data, size_t size) {
    Settings a = DEFAULT_SETTINGS;
    check_report(settings_read(data, size, &a), size);
    TextBuffer text = {0};
    settings_write(&a, &text);
    Settings b = {0};
    check_clean(settings_read(text.text, text.length, &b));
    buffer_free(&text);
    assert(a.sound == b.sound && a.fullscreen == b.fullscreen && a.calm == b.calm);
    assert(a.music_volume == b.music_volume && a.effects_volume == b.effects_volume);
    assert(a.window_width == b.window_width && a.window_height == b.window_height);
    assert(a.follow_mouse == b.follow_mouse && a.speed == b.speed && a.difficulty == b.difficulty);
    assert(strcmp(a.initials, b.initials) == 0);
    assert(memcmp(&a.bindings, &b.bindings, sizeof a.bindings) == 0);
}

static void check_same_board(const Board *first, const Board *second) {
    assert(first->count == second->count && first->count <= BOARD_SIZE);
    for (int i = 0; i < first->count; i++) {
        const Record *a = &first->records[i];
        const Record *b = &second->records[i];
        assert(a->id != 0 && (i == 0 || a->score <= first->records[i - 1].score));
        assert(a->id == b->id && a->score == b->score);
        assert(a->speed == b->speed && a->seconds == b->seconds && a->stage == b->stage);
        assert(a->distance == b->distance && a->cleared == b->cleared);
        assert(strcmp(a->initials, b->initials) == 0 && a->day == b->day);
    }
}

void fuzz_records(const char *data, size_t size) {
    Records records;
    check_report(records_read(data, size, &records), size);
    TextBuffer text = {0};
    records_write(&records, &text);
    Records again;
    check_clean(records_read(text.text, text.length, &again));
    buffer_free(&text);
    assert(memcmp(&records.progress, &again.progress, sizeof(Progress)) == 0);
    /* Saving what was just loaded changes nothing. */
    records_merge(&again, &records, &records);
    for (int board = 0; board < BOARD_COUNT; board++) {
        check_same_board(&records.boards[board], &again.boards[board]);
    }
}

static void check_game_goes_on(SaveSlot slot) {
    Recording *recording = &saved.recording;
    int last_tick = recording->outline.last_tick;
    recording_add(recording, &(ReplayEvent){last_tick, REPLAY_WAIT});
    Replay replay;
    assert(replay_read(recording->lines.text, recording->lines.length, &replay, &(Problem){0}));
    assert(!replay.outline.ended && replay.outline.last_tick == last_tick);
    assert(slot_of(&replay.outline.start) == slot);
    check_same_events(replay.events, recording_as_replay(recording).events);
}

void fuzz_saved_game(const char *data, size_t size) {
    for (SaveSlot slot = 0; slot < SLOT_COUNT; slot++) {
        Report report = saved_game_read(data, size, slot, &saved);
        check_report(report, size);
        assert(saved.waiting || report.newer || report.count > 0);
        if (saved.waiting) {
            const TextBuffer *kept = &saved.recording.lines;
            assert(saved_game_is_checkpoint(data, size) ||
                   (kept->length <= size && memcmp(kept->text, data, kept->length) == 0));
            check_game_goes_on(slot);
        }
    }
}

static bool parse_lines(TextBuffer *lines, Options *options, Problem *problem) {
    const char *arguments[MAX_ARGUMENTS] = {"meowstar"};
    int count = 1;
    for (char *line = lines->text; *line && count < MAX_ARGUMENTS;) {
        arguments[count++] = line;
        line += strcspn(line, "\n");
        if (*line) {
            *line++ = '\0';
        }
    }
    return options_parse(count, arguments, options, problem);
}

static void check_values_read_back(const Options *options) {
    const char *scene = options->scene ? options->scene : "menu";
    TextBuffer lines = {0};
    buffer_print(&lines, "--help\n--scene=%s\n--stage=%d\n--difficulty=%s\n", scene,
                 options->start.stage, DIFFICULTY_WORDS[options->start.difficulty]);
    if (options->seed != NOT_GIVEN) {
        buffer_print(&lines, "--seed\n%" PRId64 "\n", options->seed);
    }
    if (options->ticks != NOT_GIVEN) {
        buffer_print(&lines, "--ticks\n%" PRId64 "\n", options->ticks);
    }
    if (options->width || options->height) {
        buffer_print(&lines, "--size\n%dx%d\n", options->width, options->height);
    }
    Options again;
    assert(parse_lines(&lines, &again, &(Problem){0}));
    assert(strcmp(again.scene, scene) == 0 && again.start.difficulty == options->start.difficulty);
    assert(again.start.stage == options->start.stage && again.seed == options->seed);
    assert(again.ticks == options->ticks);
    assert(again.width == options->width && again.height == options->height);
    buffer_free(&lines);
}

void fuzz_flags(const char *data, size_t size) {
    TextBuffer lines = {0};
    buffer_append(&lines, data, size);
    Options options;
    Problem problem;
    if (parse_lines(&lines, &options, &problem)) {
        bool stops = !options.headless || options.ticks != NOT_GIVEN || options.replay;
        assert(stops || options.help || options.version);
        check_values_read_back(&options);
    } else {
        check_problem(&problem, size);
    }
    buffer_free(&lines);
}
