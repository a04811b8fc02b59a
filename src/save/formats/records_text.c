#include "save/formats/records_text.h"

#include "engine/memory.h"
#include "save/formats/fields.h"
#include "save/formats/saved_game.h"
#include "save/formats/settings_text.h"
#include <inttypes.h>
#include <string.h>

/* Stands for initials or a date that a record does not have, or for no lessons. */
#define NOTHING "-"

enum { ID_DIGITS = 8 };

/* The words of a record's line, after the board. */
enum { SCORE = 1, INITIALS, DATE, SPEED, HOW_FAR, ID, RECORD_WORDS };

static const Format FORMAT = {.name = "meowstar-records", .version = 1};

/* In the order of board_index. */
static const char *const BOARD_WORDS[BOARD_COUNT] = {
    "classic", "adventure-easy", "adventure-normal", "adventure-hard", "rooftops"};

static const struct {
    const char *word;
    Lesson lesson;
} LESSONS[] = {
    {.word = "classic-move", .lesson = LESSON_CLASSIC_MOVE},
    {.word = "adventure-move", .lesson = LESSON_ADVENTURE_MOVE},
    {.word = "focus", .lesson = LESSON_FOCUS},
    {.word = "bomb", .lesson = LESSON_BOMB},
    {.word = "jump", .lesson = LESSON_JUMP},
    {.word = "glide", .lesson = LESSON_GLIDE},
};

/* Returns 0 if the word names no lesson. */
static unsigned word_to_lesson(Word word) {
    for (int i = 0; i < COUNT_OF(LESSONS); i++) {
        if (word_is(word, LESSONS[i].word)) {
            return LESSONS[i].lesson;
        }
    }
    return 0;
}

static bool read_lessons(const Field *field, Values values, void *member) {
    (void)field;
    unsigned lessons = 0;
    for (int i = 0; i < values.count; i++) {
        unsigned lesson = word_to_lesson(values.words[i]);
        if (!lesson && !word_is(values.words[i], NOTHING)) {
            return false;
        }
        lessons |= lesson;
    }
    *(unsigned *)member = lessons;
    return true;
}

static void write_lessons(const Field *field, const void *member, TextBuffer *out) {
    (void)field;
    const char *gap = "";
    for (int i = 0; i < COUNT_OF(LESSONS); i++) {
        if (*(const unsigned *)member & LESSONS[i].lesson) {
            buffer_print(out, "%s%s", gap, LESSONS[i].word);
            gap = " ";
        }
    }
    buffer_print(out, "%s", gap[0] ? "" : NOTHING);
}

static const FieldType LESSONS_FIELD = {.size = sizeof(unsigned),
                                        .read = read_lessons,
                                        .write = write_lessons,
                                        .expected = "a list of lessons"};

static const Field FIELDS[] = {
    /* name, offset, type, min, max */
    {"adventure-reached", offsetof(Progress, adventure_reached), &NUMBER_FIELD, 0,
     2 * ADVENTURE_STAGES - 1},
    {"best-distance", offsetof(Progress, best_distance), &NUMBER_FIELD, 0, MAX_SCORE},
    {"lessons", offsetof(Progress, lessons), &LESSONS_FIELD},
};

static const FieldTable PROGRESS = {FIELDS, COUNT_OF(FIELDS)};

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

static bool read_column(Word word, int column, Record *record) {
    switch (column) {
    case SCORE:
        return word_to_int(word, 0, INT32_MAX, &record->score);
    case INITIALS:
        return word_is(word, NOTHING) || word_to_initials(word, record->initials);
    case DATE:
        return word_is(word, NOTHING) || word_to_date(word, record->date);
    case SPEED:
        return word_to_int(word, SLOWEST_SPEED, FULL_SPEED, &record->speed);
    case HOW_FAR:
        return word_to_int(word, 0, INT32_MAX, &record->how_far);
    default:
        return word_to_id(word, &record->id);
    }
}

static bool read_line(const Line *line, void *context, Problem *problem) {
    static const char *const EXPECTED[RECORD_WORDS] = {[SCORE] = "a score",
                                                       [INITIALS] = "initials",
                                                       [DATE] = "a date like 2026-12-31",
                                                       [SPEED] = "a speed from 50 to 100",
                                                       [HOW_FAR] = "a whole number",
                                                       [ID] = "an id of 8 hex digits"};
    Records *records = context;
    int board = word_find(line->words[0], BOARD_WORDS, BOARD_COUNT);
    if (board < 0) {
        return fields_read_line(&PROGRESS, line, &records->progress, problem);
    }
    if (line->count != RECORD_WORDS) {
        return problem_set(problem, line->number,
                           "a record needs a score, initials, date, speed, detail and id");
    }
    Record record = {0};
    for (int column = SCORE; column < RECORD_WORDS; column++) {
        if (!read_column(line->words[column], column, &record)) {
            return problem_set(problem, line->number, "'%s' is not %s",
                               word_quote(line->words[column]).text, EXPECTED[column]);
        }
    }
    board_add(&records->boards[board], &record);
    return true;
}

Report records_read(const char *text, size_t length, Records *records) {
    *records = (Records){0};
    return document_read(text, length, &FORMAT, read_line, records);
}

void records_write(const Records *records, TextBuffer *out) {
    buffer_print(out, "%s %d\n", FORMAT.name, FORMAT.version);
    fields_write(&PROGRESS, &records->progress, out);
    buffer_print(out, "# board, score, initials, date, speed, seconds or stage or distance, id\n");
    for (int board = 0; board < BOARD_COUNT; board++) {
        for (int place = 0; place < records->boards[board].count; place++) {
            const Record *record = &records->boards[board].records[place];
            buffer_print(out, "%s %d %s %s %d %d %08" PRIx32 "\n", BOARD_WORDS[board],
                         record->score, record->initials[0] ? record->initials : NOTHING,
                         record->date[0] ? record->date : NOTHING, record->speed, record->how_far,
                         record->id);
        }
    }
}
