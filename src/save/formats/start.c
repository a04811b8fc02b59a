#include "save/formats/start.h"

#include "engine/memory.h"
#include "save/formats/fields.h"
#include <inttypes.h>
#include <string.h>

static bool read_seed(const Field *field, Values values, void *member) {
    (void)field;
    int64_t number = 0;
    bool good = values.count == 1 && word_to_integer(values.words[0], 0, UINT32_MAX, &number);
    *(uint32_t *)member = (uint32_t)number;
    return good;
}

static void write_seed(const Field *field, const void *member, TextBuffer *out) {
    (void)field;
    buffer_print(out, "%" PRIu32, *(const uint32_t *)member);
}

static bool read_day(const Field *field, Values values, void *member) {
    (void)field;
    return values.count == 1 && word_to_day(values.words[0], member);
}

static void write_day(const Field *field, const void *member, TextBuffer *out) {
    (void)field;
    buffer_print(out, "%s", day_text(*(const Day *)member).text);
}

static const FieldType DAY_FIELD = {.size = sizeof(Day),
                                    .read = read_day,
                                    .write = write_day,
                                    .expected = "a real date, written like 2026-12-31"};
static const FieldType SEED_FIELD = {.size = sizeof(uint32_t),
                                     .read = read_seed,
                                     .write = write_seed,
                                     .expected = "from 0 to 4294967295"};
static const FieldType MODE_FIELD = {.size = sizeof(int),
                                     .read = choice_read,
                                     .write = choice_write,
                                     .expected = "classic, adventure, rooftops or daily"};

enum {
    CLASSIC = 1 << MODE_CLASSIC,
    ADVENTURE = 1 << MODE_ADVENTURE,
    ROOFTOPS = 1 << MODE_ROOFTOPS,
    DAILY = 1 << MODE_DAILY
};

/* An optional value is written only when it is not zero. */
typedef enum Presence { OPTIONAL, REQUIRED } Presence;

typedef struct StartField {
    unsigned modes;
    Presence presence;
    Field field;
} StartField;

#define AT(member) offsetof(Start, member)

// clang-format off
static const StartField FIELDS[] = {
    /* modes, presence, {name, offset, type, min, max, words} */
    {CLASSIC | ADVENTURE | ROOFTOPS | DAILY, REQUIRED, {"mode", AT(mode), &MODE_FIELD, 0, MODE_COUNT - 1, MODE_WORDS}},
    {ADVENTURE | ROOFTOPS | DAILY, REQUIRED, {"rules", AT(rules), &NUMBER_FIELD, 1, INT32_MAX}},
    {CLASSIC | ADVENTURE | ROOFTOPS, REQUIRED, {"seed", AT(seed), &SEED_FIELD}},
    {DAILY, REQUIRED, {"date", AT(day), &DAY_FIELD}},
    {ADVENTURE, REQUIRED, {"difficulty", AT(difficulty), &DIFFICULTY_FIELD, 0, DIFFICULTY_COUNT - 1, DIFFICULTY_WORDS}},
    {ADVENTURE, REQUIRED, {"stage", AT(stage), &NUMBER_FIELD, 1, ADVENTURE_STAGES}},
    {ADVENTURE, OPTIONAL, {"practice", AT(practice), &SWITCH_FIELD}},
    {ADVENTURE, OPTIONAL, {"at-boss", AT(at_boss), &SWITCH_FIELD}},
    {ADVENTURE, OPTIONAL, {"boss-phase", AT(boss_phase), &NUMBER_FIELD, 1, MAX_BOSS_PHASES}},
    {ADVENTURE, OPTIONAL, {"skip-story", AT(skips_story), &SWITCH_FIELD}},
    {ADVENTURE, OPTIONAL, {"weapon", AT(weapon), &WEAPON_FIELD, 0, WEAPON_COUNT - 1, WEAPON_WORDS}},
    {ADVENTURE, OPTIONAL, {"score", AT(score), &NUMBER_FIELD, 0, MAX_SCORE}},
    {ADVENTURE, OPTIONAL, {"lives", AT(lives), &NUMBER_FIELD, 0, MAX_LIVES}},
    {ADVENTURE, OPTIONAL, {"bombs", AT(bombs), &NUMBER_FIELD, 0, MAX_BOMBS}},
    {ADVENTURE, OPTIONAL, {"power", AT(power), &NUMBER_FIELD, 1, MAX_POWER}},
    {ADVENTURE, OPTIONAL, {"players", AT(players), &NUMBER_FIELD, 1, MAX_PLAYERS}},
    {ADVENTURE, OPTIONAL, {"cat", AT(cats[0]), &CAT_FIELD, 0, CAT_COUNT - 1, CAT_WORDS}},
    {ADVENTURE, OPTIONAL, {"cat-2", AT(cats[1]), &CAT_FIELD, 0, CAT_COUNT - 1, CAT_WORDS}},
    {ADVENTURE | DAILY, OPTIONAL, {"auto-bomb", AT(auto_bombs[0]), &SWITCH_FIELD}},
    {ADVENTURE, OPTIONAL, {"auto-bomb-2", AT(auto_bombs[1]), &SWITCH_FIELD}},
};
// clang-format on

enum { FIELD_COUNT = COUNT_OF(FIELDS) };

CatId start_cat(const Start *start, int player) {
    if (player == 0 || start->cats[player] != start->cats[0]) {
        return start->cats[player];
    }
    return start->cats[0] == CAT_TABBY ? CAT_PEPPER : CAT_TABBY;
}

static bool is_used(const StartField *row, const Start *start) {
    return row->modes >> start->mode & 1;
}

/* `lines` holds the line on which each field was given, or 0. */
static bool read_value(const Line *line, int lines[FIELD_COUNT], Start *start, Problem *problem) {
    for (int i = 0; i < FIELD_COUNT; i++) {
        const FieldTable table = {&FIELDS[i].field, 1};
        if (fields_find(&table, line->words[0])) {
            if (lines[i]) {
                return problem_set(problem, line->number, "%s is given twice", table.fields->name);
            }
            lines[i] = line->number;
            return fields_read_line(&table, line, start, problem);
        }
    }
    return problem_set(problem, line->number, "'%s' is not a tick or a known name",
                       word_quote(line->words[0]).text);
}

static bool check_values(const Start *start, const int lines[FIELD_COUNT], int next_line,
                         Problem *problem) {
    for (int i = 0; i < FIELD_COUNT; i++) {
        const char *name = FIELDS[i].field.name;
        if (lines[i] && !is_used(&FIELDS[i], start)) {
            return problem_set(problem, lines[i], "mode %s has no '%s'", MODE_WORDS[start->mode],
                               name);
        }
        if (!lines[i] && is_used(&FIELDS[i], start) && FIELDS[i].presence == REQUIRED) {
            return problem_set(problem, next_line, "expected '%s' and its value", name);
        }
    }
    if (start->boss_phase > 0 && !start->at_boss) {
        return problem_set(problem, next_line, "expected 'at-boss', which goes with boss-phase");
    }
    if (start->power == 0 && (start->lives > 0 || start->bombs > 0)) {
        return problem_set(problem, next_line, "expected 'power', which goes with lives and bombs");
    }
    return true;
}

static bool is_name(Word word) {
    char first = word.start[0];
    return (first >= 'a' && first <= 'z') || (first >= 'A' && first <= 'Z');
}

bool start_read(TextReader *reader, Start *start, Problem *problem) {
    int lines[FIELD_COUNT] = {0};
    *start = (Start){0};
    TextReader rest = *reader;
    Line line;
    while (text_read_line(&rest, &line) && is_name(line.words[0])) {
        if (!read_value(&line, lines, start, problem)) {
            return false;
        }
        if (lines[0] && start->rules > NEWEST_RULES[start->mode]) {
            return problem_set(problem, line.number, "version %d of the rules needs a newer game",
                               start->rules);
        }
        *reader = rest;
    }
    return check_values(start, lines, line.number + (line.count == 0), problem);
}

Start start_write(const Start *start, TextBuffer *out) {
    static const Start ZERO;
    Start whole = *start;
    whole.rules = start->rules ? start->rules : NEWEST_RULES[start->mode];
    for (const StartField *row = FIELDS; row < FIELDS + FIELD_COUNT; row++) {
        const Field *field = &row->field;
        bool is_zero = memcmp((const char *)start + field->offset,
                              (const char *)&ZERO + field->offset, field->type->size) == 0;
        if (!is_used(row, start)) {
            memset((char *)&whole + field->offset, 0, field->type->size);
        } else if (row->presence == REQUIRED || !is_zero) {
            fields_write(&(FieldTable){field, 1}, &whole, out);
        }
    }
    return whole;
}
