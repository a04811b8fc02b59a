#include "save/formats/replay.h"

#include "engine/memory.h"
#include "save/formats/document.h"
#include <meowstar/input.h>
#include <stdlib.h>
#include <string.h>

/* It stands between the tick and a command of the second player's. */
#define SECOND_PLAYER "p2"

/* Classic keeps to version 1, so that the first release plays its replays. */
enum { CLASSIC_VERSION = 1, NEWEST_VERSION = 2 };

static const Format FORMAT = {.name = "meowstar-replay", .version = NEWEST_VERSION};

typedef enum Argument { TAKES_NOTHING, TAKES_POINT, TAKES_NUMBER, TAKES_BUTTONS } Argument;

static const struct {
    const char *name;
    int only_in_version; /* or 0 */
    Argument argument;
    int min, max;
} WORDS[REPLAY_WORD_COUNT] = {
    /* name, only in version, argument, min, max */
    [REPLAY_PRESS] = {"press", 0, TAKES_POINT},
    [REPLAY_MOVE] = {"move", 0, TAKES_POINT},
    [REPLAY_RELEASE] = {"release", 0, TAKES_NOTHING},
    [REPLAY_STEER] = {"steer", 0, TAKES_POINT},
    [REPLAY_FOLLOW] = {"follow", 1, TAKES_POINT},
    [REPLAY_DOWN] = {"down", 2, TAKES_BUTTONS},
    [REPLAY_UP] = {"up", 2, TAKES_BUTTONS},
    [REPLAY_STILL_PRESSED] = {"still-pressed", 2, TAKES_POINT},
    [REPLAY_STILL_DOWN] = {"still-down", 2, TAKES_BUTTONS},
    [REPLAY_INTERRUPT] = {"interrupt", 2, TAKES_NOTHING},
    [REPLAY_POINTER] = {"follow-pointer", 2, TAKES_NUMBER, 0, 1},
    [REPLAY_AUTO_BOMB] = {"auto-bomb", 2, TAKES_NUMBER, 0, 1},
    [REPLAY_SPEED] = {"speed", 0, TAKES_NUMBER, SLOWEST_SPEED, FULL_SPEED},
    [REPLAY_STAGE] = {"stage", 2, TAKES_NUMBER, 1, ADVENTURE_STAGES},
    [REPLAY_WAIT] = {"wait", 0, TAKES_NOTHING},
    [REPLAY_END] = {"end", 0, TAKES_NOTHING},
};

static const struct {
    const char *name;
    Button button;
} BUTTONS[] = {{.name = "action", .button = BUTTON_ACTION},
               {.name = "focus", .button = BUTTON_FOCUS},
               {.name = "confirm", .button = BUTTON_CONFIRM}};

static int version_of(ModeId mode) {
    return mode == MODE_CLASSIC ? CLASSIC_VERSION : NEWEST_VERSION;
}

static float round_to_step(float value) {
    float clamped = float_clamp(value, -REPLAY_MAX_POSITION, REPLAY_MAX_POSITION);
    /* Going through an int turns -0 into the 0 that a replay reads back. */
    return (float)(int)roundf(clamped * REPLAY_STEPS_PER_POINT) / REPLAY_STEPS_PER_POINT;
}

Vec2 replay_round(Vec2 point) {
    return vec2(round_to_step(point.x), round_to_step(point.y));
}

/* Eighths have at most three decimals, so whole thousandths hold them exactly. */
static bool word_to_thousandths(Word word, int64_t *thousandths) {
    const char *at = word.start;
    const char *end = at + word.length;
    int64_t sign = *at == '-' ? -1 : 1;
    at += *at == '-' || *at == '+';

    int64_t value = 0;
    int digits = 0;
    for (; at < end && *at >= '0' && *at <= '9' && value <= REPLAY_MAX_POSITION; at++, digits++) {
        value = value * 10 + (*at - '0');
    }
    value *= 1000;
    if (at < end && *at == '.') {
        at++;
        for (int64_t place = 100; at < end && *at >= '0' && *at <= (place ? '9' : '0');
             place /= 10, digits++) {
            value += place * (*at++ - '0');
        }
    }
    *thousandths = sign * value;
    return at == end && digits > 0 && value <= (int64_t)REPLAY_MAX_POSITION * 1000;
}

static bool read_position(const Line *line, int index, float *value, Problem *problem) {
    const int64_t step = 1000 / REPLAY_STEPS_PER_POINT;
    int64_t thousandths = 0;
    if (!word_to_thousandths(line->words[index], &thousandths) || thousandths % step != 0) {
        return problem_set(
            problem, line->number, "'%s' is not a multiple of 0.125 from -%d to %d, such as 161.5",
            word_quote(line->words[index]).text, REPLAY_MAX_POSITION, REPLAY_MAX_POSITION);
    }
    int64_t steps = thousandths / step;
    *value = (float)steps / REPLAY_STEPS_PER_POINT;
    return true;
}

static bool read_point(const Line *line, ReplayEvent *event, Problem *problem) {
    if (!read_position(line, 2, &event->point.x, problem) ||
        !read_position(line, 3, &event->point.y, problem)) {
        return false;
    }
    /* Rounding a full-speed diagonal can add a little. */
    if (event->word == REPLAY_STEER && vec2_length(event->point) > REPLAY_STEER_SPEED + 1) {
        return problem_set(problem, line->number, "steering is faster than %d points a second",
                           REPLAY_STEER_SPEED);
    }
    return true;
}

static bool read_number(const Line *line, ReplayEvent *event, Problem *problem) {
    int min = WORDS[event->word].min;
    int max = WORDS[event->word].max;
    int64_t number = 0;
    if (!word_to_integer(line->words[2], min, max, &number)) {
        return problem_set(problem, line->number, "%s '%s' is not from %d to %d",
                           WORDS[event->word].name, word_quote(line->words[2]).text, min, max);
    }
    event->value = (int)number;
    return true;
}

static bool read_buttons(const Line *line, ReplayEvent *event, Problem *problem) {
    int known = 0;
    for (int i = 2; i < line->count; i++) {
        for (int j = 0; j < COUNT_OF(BUTTONS); j++) {
            if (word_is(line->words[i], BUTTONS[j].name)) {
                event->value |= (int)BUTTONS[j].button;
                known++;
            }
        }
    }
    return (known > 0 && known == line->count - 2 && known <= COUNT_OF(BUTTONS)) ||
           problem_set(problem, line->number, "'%s' takes one or more of action, focus and confirm",
                       WORDS[event->word].name);
}

static bool read_argument(const Line *line, ReplayEvent *event, Problem *problem) {
    Argument argument = WORDS[event->word].argument;
    if (argument == TAKES_BUTTONS) {
        return read_buttons(line, event, problem);
    }
    int numbers = argument == TAKES_POINT ? 2 : argument == TAKES_NUMBER;
    if (line->count != 2 + numbers) {
        return problem_set(problem, line->number, "'%s' takes %d number%s", WORDS[event->word].name,
                           numbers, numbers == 1 ? "" : "s");
    }
    return numbers == 0 || (numbers == 2 ? read_point : read_number)(line, event, problem);
}

/* Takes out the word that names a player, if there is one, and returns who it is. */
static int take_player(Line *line) {
    if (line->count < 2 || !word_is(line->words[1], SECOND_PLAYER)) {
        return 0;
    }
    line->count--;
    memmove(&line->words[1], &line->words[2], (size_t)(line->count - 1) * sizeof(Word));
    return 1;
}

static bool read_event(Line *line, ReplayEvent *event, Problem *problem) {
    int player = take_player(line);
    int64_t tick = 0;
    if (!word_to_integer(line->words[0], 0, REPLAY_MAX_TICKS, &tick)) {
        return problem_set(problem, line->number, "'%s' is not a tick from 0 to %d (24 hours)",
                           word_quote(line->words[0]).text, REPLAY_MAX_TICKS);
    }
    if (line->count < 2) {
        return problem_set(problem, line->number, "the tick has no event after it");
    }
    for (ReplayWord word = 0; word < REPLAY_WORD_COUNT; word++) {
        if (word_is(line->words[1], WORDS[word].name)) {
            *event = (ReplayEvent){.tick = (int)tick, .word = word, .player = player};
            return read_argument(line, event, problem);
        }
    }
    return problem_set(problem, line->number, "unknown event '%s'",
                       word_quote(line->words[1]).text);
}

static bool read_start(TextReader *reader, Start *start, Problem *problem) {
    Line line;
    int64_t version = 0;
    if (!text_read_line(reader, &line) || line.count != 2 || !word_is(line.words[0], FORMAT.name) ||
        !word_to_integer(line.words[1], 1, INT32_MAX, &version)) {
        return problem_set(problem, line.count ? line.number : 1,
                           "not a replay: it must be UTF-8 text that begins 'meowstar-replay'");
    }
    if (version > NEWEST_VERSION) {
        return problem_set(problem, line.number, "replay version %d needs a newer game",
                           (int)version);
    }
    if (!start_read(reader, start, problem)) {
        return false;
    }
    return version == version_of(start->mode) ||
           problem_set(problem, line.number, "mode %s needs replay version %d",
                       MODE_WORDS[start->mode], version_of(start->mode));
}

bool replay_is_newer(const char *text, size_t length) {
    TextReader reader = text_reader(text, length);
    Start start = {0};
    Problem problem;
    read_start(&reader, &start, &problem);
    return document_is_newer(text, length, &FORMAT) || start.rules > NEWEST_RULES[start.mode];
}

static ReplayOutline outline_of(const Start *start) {
    int stage = start->day ? 1 : start->stage;
    return (ReplayOutline){.start = *start, .stage = stage, .slowest_speed = FULL_SPEED};
}

static void outline_add(ReplayOutline *outline, const ReplayEvent *event) {
    outline->last_tick = event->tick;
    outline->ended = event->word == REPLAY_END;
    if (event->word == REPLAY_STAGE) {
        outline->stage = event->value;
    } else if (event->word == REPLAY_SPEED && event->value < outline->slowest_speed) {
        outline->slowest_speed = event->value;
    }
}

static bool take_event(ReplayOutline *outline, Line *line, Problem *problem) {
    ReplayEvent event = {0};
    if (outline->ended) {
        return problem_set(problem, line->number, "nothing may follow 'end'");
    }
    if (!read_event(line, &event, problem)) {
        return false;
    }
    int only_in = WORDS[event.word].only_in_version;
    if (only_in && only_in != version_of(outline->start.mode)) {
        return problem_set(problem, line->number, "mode %s has no event '%s'",
                           MODE_WORDS[outline->start.mode], WORDS[event.word].name);
    }
    if (event.player >= start_players(&outline->start)) {
        return problem_set(problem, line->number, "'" SECOND_PLAYER "' needs a game for two");
    }
    if (event.tick < outline->last_tick) {
        return problem_set(problem, line->number, "tick %d comes after tick %d", event.tick,
                           outline->last_tick);
    }
    outline_add(outline, &event);
    return true;
}

bool replay_read(const char *text, size_t length, Replay *replay, Problem *problem) {
    *replay = (Replay){0};
    if (length > REPLAY_MAX_BYTES) {
        return problem_set(problem, 0, "a replay may be at most 256 MiB");
    }
    TextReader reader = text_reader(text, length);
    Start start = {0};
    if (!read_start(&reader, &start, problem)) {
        return false;
    }
    *replay = (Replay){.outline = outline_of(&start), .events = reader};
    replay->events.end = reader.next;
    for (Line line; text_read_line(&reader, &line);) {
        if (!take_event(&replay->outline, &line, problem)) {
            return false;
        }
        replay->events.end = reader.next;
    }
    return true;
}

bool replay_next_event(TextReader *events, ReplayEvent *event) {
    Line line;
    Problem problem;
    return text_read_line(events, &line) && read_event(&line, event, &problem);
}

void replay_write_start(const Start *start, ReplayOutline *outline, TextBuffer *out) {
    buffer_print(out, "%s %d\n", FORMAT.name, version_of(start->mode));
    Start written = start_write(start, out);
    *outline = outline_of(&written);
}

/* It prints only whole numbers, which no locale changes. */
static void write_position(float value, TextBuffer *out) {
    static const char *const EIGHTHS[REPLAY_STEPS_PER_POINT] = {"",   ".125", ".25", ".375",
                                                                ".5", ".625", ".75", ".875"};
    int steps = abs((int)(value * REPLAY_STEPS_PER_POINT));
    buffer_print(out, " %s%d%s", value < 0 ? "-" : "", steps / REPLAY_STEPS_PER_POINT,
                 EIGHTHS[steps % REPLAY_STEPS_PER_POINT]);
}

void replay_write_event(const ReplayEvent *event, ReplayOutline *outline, TextBuffer *out) {
    Argument argument = WORDS[event->word].argument;
    buffer_print(out, "%d %s%s", event->tick, event->player ? SECOND_PLAYER " " : "",
                 WORDS[event->word].name);
    if (argument == TAKES_POINT) {
        write_position(event->point.x, out);
        write_position(event->point.y, out);
    } else if (argument == TAKES_NUMBER) {
        buffer_print(out, " %d", event->value);
    }
    for (int i = 0; argument == TAKES_BUTTONS && i < COUNT_OF(BUTTONS); i++) {
        if (event->value & (int)BUTTONS[i].button) {
            buffer_print(out, " %s", BUTTONS[i].name);
        }
    }
    buffer_append(out, "\n", 1);
    outline_add(outline, event);
}
