#include "save/formats/replay.h"

#include "save/formats/modes.h"

const char *const REPLAY_WORDS[REPLAY_WORD_COUNT] = {"press",  "move",  "release", "steer",
                                                     "follow", "speed", "wait",    "end"};

static const int NUMBERS_AFTER[REPLAY_WORD_COUNT] = {[REPLAY_PRESS] = 2,
                                                     [REPLAY_MOVE] = 2,
                                                     [REPLAY_STEER] = 2,
                                                     [REPLAY_FOLLOW] = 2,
                                                     [REPLAY_SPEED] = 1};

static float round_to_step(float value) {
    float clamped = float_clamp(value, -REPLAY_MAX_POSITION, REPLAY_MAX_POSITION);
    return roundf(clamped * REPLAY_STEPS_PER_POINT) / REPLAY_STEPS_PER_POINT;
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

static bool read_numbers(const Line *line, ReplayEvent *event, Problem *problem) {
    if (event->word == REPLAY_SPEED) {
        int64_t percent = 0;
        if (!word_to_integer(line->words[2], SLOWEST_SPEED, FULL_SPEED, &percent)) {
            return problem_set(problem, line->number, "speed '%s' is not from %d to %d",
                               word_quote(line->words[2]).text, SLOWEST_SPEED, FULL_SPEED);
        }
        event->percent = (int)percent;
        return true;
    }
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

static bool read_event(const Line *line, ReplayEvent *event, Problem *problem) {
    int64_t tick = 0;
    if (!word_to_integer(line->words[0], 0, REPLAY_MAX_TICKS, &tick)) {
        return problem_set(problem, line->number, "'%s' is not a tick from 0 to %d (24 hours)",
                           word_quote(line->words[0]).text, REPLAY_MAX_TICKS);
    }
    if (line->count < 2) {
        return problem_set(problem, line->number, "the tick has no event after it");
    }
    int word = word_find(line->words[1], REPLAY_WORDS, REPLAY_WORD_COUNT);
    if (word < 0) {
        return problem_set(problem, line->number, "unknown event '%s'",
                           word_quote(line->words[1]).text);
    }
    if (line->count != 2 + NUMBERS_AFTER[word]) {
        return problem_set(problem, line->number, "'%s' takes %d number%s", REPLAY_WORDS[word],
                           NUMBERS_AFTER[word], NUMBERS_AFTER[word] == 1 ? "" : "s");
    }
    *event = (ReplayEvent){.tick = (int)tick, .word = (ReplayWord)word};
    return NUMBERS_AFTER[word] == 0 || read_numbers(line, event, problem);
}

static bool read_version(TextReader *reader, Problem *problem) {
    Line line;
    int64_t version = 0;
    if (!text_read_line(reader, &line) || line.count != 2 ||
        !word_is(line.words[0], "meowstar-replay") ||
        !word_to_integer(line.words[1], 1, INT32_MAX, &version)) {
        return problem_set(problem, line.count ? line.number : 1,
                           "not a replay: it must be UTF-8 text that begins 'meowstar-replay 1'");
    }
    if (version > REPLAY_VERSION) {
        return problem_set(problem, line.number, "replay version %d needs a newer game",
                           (int)version);
    }
    return true;
}

/* The mode and the seed, in either order. */
static bool read_header(TextReader *reader, uint32_t *seed, Problem *problem) {
    bool has_mode = false;
    int64_t number = -1;
    while (!has_mode || number < 0) {
        Line line;
        bool pair = text_read_line(reader, &line) && line.count == 2;
        if (pair && !has_mode && word_is(line.words[0], "mode")) {
            has_mode = true;
            if (!word_is(line.words[1], MODE_WORDS[MODE_CLASSIC])) {
                return problem_set(problem, line.number, "mode '%s': only classic has replays",
                                   word_quote(line.words[1]).text);
            }
        } else if (pair && number < 0 && word_is(line.words[0], "seed")) {
            if (!word_to_integer(line.words[1], 0, UINT32_MAX, &number)) {
                return problem_set(problem, line.number, "seed '%s' is not from 0 to 4294967295",
                                   word_quote(line.words[1]).text);
            }
        } else {
            return problem_set(problem, line.number + (line.count == 0), "expected %s",
                               has_mode ? "'seed' and a number" : "'mode classic'");
        }
    }
    *seed = (uint32_t)number;
    return true;
}

static bool take_event(Replay *replay, const Line *line, Problem *problem) {
    ReplayEvent event = {0};
    if (replay->ended) {
        return problem_set(problem, line->number, "nothing may follow 'end'");
    }
    if (!read_event(line, &event, problem)) {
        return false;
    }
    if (event.tick < replay->last_tick) {
        return problem_set(problem, line->number, "tick %d comes after tick %d", event.tick,
                           replay->last_tick);
    }
    replay->last_tick = event.tick;
    replay->ended = event.word == REPLAY_END;
    if (event.word == REPLAY_SPEED && event.percent < replay->slowest_speed) {
        replay->slowest_speed = event.percent;
    }
    return true;
}

bool replay_read(const char *text, size_t length, Replay *replay, Problem *problem) {
    *replay = (Replay){.slowest_speed = FULL_SPEED};
    if (length > REPLAY_MAX_BYTES) {
        return problem_set(problem, 0, "a replay may be at most 256 MiB");
    }
    TextReader reader = text_reader(text, length);
    if (!read_version(&reader, problem) || !read_header(&reader, &replay->seed, problem)) {
        return false;
    }
    replay->events = reader;
    replay->events.end = reader.next;
    for (Line line; text_read_line(&reader, &line);) {
        if (!take_event(replay, &line, problem)) {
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
