#include "save/formats/bindings_text.h"

#include <string.h>

/* Another name for a key or a button: what is printed on it, or what the game shows for it. */
typedef struct Alias {
    const char *typed, *name;
} Alias;

// clang-format off
static const Alias KEY_ALIASES[] = {
    /* typed, name */
    {",", "Comma"}, {".", "Period"}, {"/", "Slash"}, {";", "Semicolon"}, {"'", "Quote"},
    {"[", "L-Bracket"}, {"]", "R-Bracket"}, {"\\", "Backslash"}, {"-", "Minus"}, {"=", "Equals"},
    {"`", "Grave"}, {"Shift", "L-Shift"}, {"Ctrl", "L-Ctrl"}, {"Alt", "L-Alt"},
    {"Return", "Enter"}, {"Del", "Delete"}, {NULL, NULL}};

static const Alias PAD_ALIASES[] = {
    /* typed, name */
    {"Cross", "A"}, {"Circle", "B"}, {"Square", "X"}, {"Triangle", "Y"}, {"Share", "Back"},
    {"Select", "Back"}, {"PS", "Guide"}, {"Options", "Start"}, {"L1", "LB"}, {"R1", "RB"},
    {"L2", "LT"}, {"R2", "RT"}, {"L3", "L-Stick"}, {"R3", "R-Stick"}, {"Minus", "Back"},
    {"Home", "Guide"}, {"Plus", "Start"}, {"L", "LB"}, {"R", "RB"}, {"ZL", "LT"}, {"ZR", "RT"},
    {NULL, NULL}};
// clang-format on

static int find_code(const Field *field, Word word) {
    const Alias *alias = field->type == &PAD_FIELD ? PAD_ALIASES : KEY_ALIASES;
    while (alias->typed && !word_is(word, alias->typed)) {
        alias++;
    }
    Word name = alias->typed ? (Word){alias->name, strlen(alias->name)} : word;
    return word_find(name, field->words, field->max + 1);
}

static bool read_slots(const Field *field, Values values, void *member) {
    int slots[BINDING_SLOTS] = {0};
    if (values.count > BINDING_SLOTS) {
        return false;
    }
    for (int i = 0; i < values.count; i++) {
        slots[i] = find_code(field, values.words[i]);
        /* These two always mean pause and fullscreen. No pad button has their numbers. */
        if (slots[i] < 0 || slots[i] == KEY_ESCAPE || slots[i] == KEY_F11) {
            return false;
        }
    }
    memcpy(member, slots, sizeof slots);
    return true;
}

static void write_slots(const Field *field, const void *member, TextBuffer *out) {
    const int *slots = member;
    buffer_print(out, "%s", field->words[slots[0]]);
    if (slots[1]) {
        buffer_print(out, " %s", field->words[slots[1]]);
    }
}

const FieldType KEYS_FIELD = {.size = sizeof(int[BINDING_SLOTS]),
                              .read = read_slots,
                              .write = write_slots,
                              .expected = "one or two keys that can be bound"};
const FieldType PAD_FIELD = {.size = sizeof(int[BINDING_SLOTS]),
                             .read = read_slots,
                             .write = write_slots,
                             .expected = "one or two pad buttons"};

static bool is_one_of(char c, const char *set) {
    return c && strchr(set, c);
}

static const char *skip(const char *at, const char *end, const char *set) {
    while (at < end && is_one_of(*at, set)) {
        at++;
    }
    return at;
}

static const char *skip_to(const char *at, const char *end, const char *set) {
    while (at < end && !is_one_of(*at, set)) {
        at++;
    }
    return at;
}

/* Skips the blanks after a word, and one of `marks` if that is punctuation: it touches the word, or
 * it is one of `spaced_marks` and something follows it. */
static const char *skip_gap(const char *at, const char *end, const char *marks,
                            const char *spaced_marks) {
    const char *blanks = " \t\"";
    const char *mark = skip(at, end, blanks);
    if (mark == end) {
        return end;
    }
    const char *next = skip(mark + 1, end, blanks);
    bool touches = mark == skip(at, end, "\"");
    bool punctuates =
        touches ? is_one_of(*mark, marks) : is_one_of(*mark, spaced_marks) && next < end;
    return punctuates ? next : mark;
}

Line bindings_split_keys(const Line *line, const char *end) {
    Line keys = {.number = line->number, .count = 1, .words = {line->words[0]}};
    const char *at = line->words[0].start + line->words[0].length;
    end = skip_to(at, end, "#\r\n");
    const char *first = skip(at, end, " \t");
    if (first < end && *first == '=' && skip(first + 1, end, " \t") == end) {
        return keys; /* "name =" has no value */
    }
    at = skip_gap(at, end, "=:,", "=:");
    while (at < end && keys.count < LINE_MAX_WORDS) {
        const char *after = *at == ',' ? at + 1 : skip_to(at + 1, end, " \t\",");
        keys.words[keys.count++] = (Word){at, (size_t)(after - at)};
        at = skip_gap(after, end, ",", ",");
    }
    return keys;
}

static int slot_with(const Settings *settings, const Field *field, int code) {
    const int *slots = (const int *)((const char *)settings + field->offset);
    return slots[0] == code ? 0 : slots[1] == code ? 1 : -1;
}

/* A control that has the key by default gives way to one that was given it on purpose, wherever its
 * line is, since the game writes every line. Otherwise the later line wins. */
static int find_keeper(const Settings *settings, const FieldTable *table, const int *lines,
                       const FieldType *type, int code) {
    int keeper = -1;
    int best_claim = -1;
    for (int i = 0; i < table->count; i++) {
        const Field *field = &table->fields[i];
        if (field->type == type && slot_with(settings, field, code) >= 0) {
            int claim = slot_with(&DEFAULT_SETTINGS, field, code) >= 0 ? 0 : 1 + lines[i];
            keeper = claim > best_claim ? i : keeper;
            best_claim = claim > best_claim ? claim : best_claim;
        }
    }
    return keeper;
}

void bindings_settle_clashes(Settings *settings, const FieldTable *table, const int *lines,
                             Report *report) {
    for (int i = 0; i < table->count; i++) {
        const Field *field = &table->fields[i];
        if (field->type != &KEYS_FIELD && field->type != &PAD_FIELD) {
            continue;
        }
        int *slots = (int *)((char *)settings + field->offset);
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            int code = slots[slot];
            int keeper = code ? find_keeper(settings, table, lines, field->type, code) : i;
            if (keeper != i) {
                Problem problem;
                problem_set(&problem, lines[keeper], "%s is given to %s, so %s no longer has it",
                            field->words[code], table->fields[keeper].name, field->name);
                report_add(report, &problem);
                slots[slot] = KEY_NONE;
            }
        }
    }
}
