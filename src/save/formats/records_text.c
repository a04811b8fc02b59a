#include "save/formats/records_text.h"

#include "engine/memory.h"
#include "save/formats/settings_text.h"
#include <inttypes.h>
#include <string.h>

/* Stands for initials or a date that a record does not have. */
#define NOTHING "-"
/* Follows the id of a record that was set with this assist. */
#define AUTO_BOMB "auto-bomb"

enum { ID_DIGITS = 8 };

/* The words of a record's line, after the board. */
enum { SCORE = 1, INITIALS, DATE, SPEED, DETAIL, ID, RECORD_WORDS };

static const Format FORMAT = {.name = "meowstar-records", .version = 2};

static bool word_to_int(Word word, int min, int max, int *value) {
    int64_t number = 0;
    bool good = word_to_integer(word, min, max, &number);
    *value = (int)number;
    return good;
}

static bool word_to_date(Word word, char date[DATE_SIZE]) {
    static const char PATTERN[DATE_SIZE] = "0000-00-00";
    if (word.length != DATE_SIZE - 1) {
        return false;
    }
    for (size_t i = 0; i < word.length; i++) {
        date[i] = word.start[i];
        if ((date[i] >= '0' && date[i] <= '9' ? '0' : date[i]) != PATTERN[i]) {
            return false;
        }
    }
    int part = 0;
    return word_to_int((Word){date + strlen("0000-"), 2}, 1, 12, &part) &&
           word_to_int((Word){date + strlen("0000-00-"), 2}, 1, 31, &part);
}

/* All its digits must be there, which shows that the line was not cut short. */
static bool word_to_id(Word word, uint32_t *id) {
    static const char *const DIGITS[] = {"0", "1", "2", "3", "4", "5", "6", "7",
                                         "8", "9", "a", "b", "c", "d", "e", "f"};
    for (size_t i = 0; i < word.length; i++) {
        int digit = word_find((Word){word.start + i, 1}, DIGITS, COUNT_OF(DIGITS));
        if (digit < 0) {
            return false;
        }
        *id = *id << 4 | (uint32_t)digit;
    }
    return word.length == ID_DIGITS && *id != 0;
}

/* One column holds whichever measure the board has. A stage past the last means cleared. */
static bool read_detail(Word word, Measure measure, Record *record) {
    int detail = 0;
    bool good = word_to_int(word, 0, INT32_MAX, &detail);
    if (measure == MEASURE_STAGE) {
        record->cleared = detail > ADVENTURE_STAGES;
        record->stage = record->cleared ? ADVENTURE_STAGES : detail;
    } else {
        *(measure == MEASURE_TIME ? &record->seconds : &record->distance) = detail;
    }
    return good;
}

static int detail_of(const Record *record, Measure measure) {
    if (measure == MEASURE_STAGE) {
        return record->cleared ? ADVENTURE_STAGES + 1 : record->stage;
    }
    return measure == MEASURE_TIME ? record->seconds : record->distance;
}

static bool read_column(Word word, int column, Measure measure, Record *record) {
    switch (column) {
    case SCORE:
        return word_to_int(word, 0, INT32_MAX, &record->score);
    case INITIALS:
        return word_is(word, NOTHING) || word_to_initials(word, record->initials);
    case DATE:
        return word_is(word, NOTHING) || word_to_date(word, record->date);
    case SPEED:
        return word_to_int(word, SLOWEST_SPEED, FULL_SPEED, &record->speed);
    case DETAIL:
        return read_detail(word, measure, record);
    default:
        return word_to_id(word, &record->id);
    }
}

static bool read_daily_best(const Line *line, DailyBests *bests, Problem *problem) {
    enum { DAY = 1, POINTS, SLOWEST, LEG, REPLAY, WORDS };
    const Word *words = line->words;
    DailyBest best = {.auto_bomb = line->count == WORDS + 1 && word_is(words[WORDS], AUTO_BOMB)};
    int speed = 0;
    int leg = 0;
    if (line->count != WORDS + best.auto_bomb || !word_to_day(words[DAY], &best.day) ||
        !word_to_int(words[POINTS], 0, INT32_MAX, &best.score) ||
        !word_to_int(words[SLOWEST], SLOWEST_SPEED, FULL_SPEED, &speed) ||
        !word_to_int(words[LEG], 1, DAILY_LEGS + 1, &leg) || !word_to_id(words[REPLAY], &best.id)) {
        return problem_set(problem, line->number,
                           "a day's best needs a real date, a score, speed, leg and id");
    }
    best.speed = (uint8_t)speed;
    best.leg = (uint8_t)leg;
    daily_bests_add(bests, &best);
    return true;
}

static void write_daily_bests(const DailyBests *bests, TextBuffer *out) {
    if (bests->count > 0) {
        buffer_print(out, "# daily, date, score, speed, leg, id\n");
    }
    for (const DailyBest *best = bests->all; best != bests->all + bests->count; best++) {
        buffer_print(out, "%s %s %d %d %d %08" PRIx32 "%s\n", MODE_WORDS[MODE_DAILY],
                     day_text(best->day).text, best->score, best->speed, best->leg, best->id,
                     best->auto_bomb ? " " AUTO_BOMB : "");
    }
}

static bool read_line(const Line *line, void *context, Problem *problem) {
    static const char *const EXPECTED[RECORD_WORDS] = {[SCORE] = "a score",
                                                       [INITIALS] = "initials",
                                                       [DATE] = "a date like 2026-12-31",
                                                       [SPEED] = "a speed from 50 to 100",
                                                       [DETAIL] = "a whole number",
                                                       [ID] = "an id of 8 hex digits"};
    Records *records = context;
    if (stage_bests_own_line(line)) {
        return stage_bests_read_line(line, &records->progress.stages, problem);
    }
    if (word_is(line->words[0], MODE_WORDS[MODE_DAILY])) {
        return read_daily_best(line, &records->daily, problem);
    }
    int board = 0;
    while (board < BOARD_COUNT && !word_is(line->words[0], BOARDS[board].word)) {
        board++;
    }
    if (board == BOARD_COUNT) {
        return fields_read_line(&PROGRESS_FIELDS, line, &records->progress, problem);
    }
    bool auto_bomb = line->count > RECORD_WORDS && word_is(line->words[RECORD_WORDS], AUTO_BOMB);
    if (line->count != RECORD_WORDS + auto_bomb) {
        return problem_set(problem, line->number,
                           "a record needs a score, initials, date, speed, detail and id");
    }
    Record record = {.auto_bomb = auto_bomb};
    for (int column = SCORE; column < RECORD_WORDS; column++) {
        if (!read_column(line->words[column], column, BOARDS[board].measure, &record)) {
            return problem_set(problem, line->number, "'%s' is not %s",
                               word_quote(line->words[column]).text, EXPECTED[column]);
        }
    }
    records_add(records, (BoardId)board, &record);
    return true;
}

Report records_read(const char *text, size_t length, Records *records) {
    *records = (Records){0};
    return document_read(text, length, &FORMAT, read_line, records);
}

void records_write(const Records *records, TextBuffer *out) {
    buffer_print(out, "%s %d\n", FORMAT.name, FORMAT.version);
    fields_write(&PROGRESS_FIELDS, &records->progress, out);
    stage_bests_write(&records->progress.stages, out);
    buffer_print(out, "# board, score, initials, date, speed, seconds or stage or distance, id\n");
    for (int board = 0; board < BOARD_COUNT; board++) {
        for (int place = 0; place < records->boards[board].count; place++) {
            const Record *record = &records->boards[board].records[place];
            buffer_print(out, "%s %d %s %s %d %d %08" PRIx32 "%s\n", BOARDS[board].word,
                         record->score, record->initials[0] ? record->initials : NOTHING,
                         record->date[0] ? record->date : NOTHING, record->speed,
                         detail_of(record, BOARDS[board].measure), record->id,
                         record->auto_bomb ? " " AUTO_BOMB : "");
        }
    }
    write_daily_bests(&records->daily, out);
}
