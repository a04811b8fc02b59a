#include "save/formats/fields.h"

#include "engine/memory.h"
#include "save/formats/modes.h"
#include <meowstar/geometry.h>
#include <stdio.h>

enum { MAX_NAME_LENGTH = 32 };

static bool read_number(const Field *field, Values values, void *member) {
    int64_t number = 0;
    if (values.count != 1 || !word_to_integer(values.words[0], field->min, field->max, &number)) {
        return false;
    }
    *(int *)member = (int)number;
    return true;
}

/* The value is clamped to its range, so that the game never writes a file that it would call
 * damaged. */
static void write_number(const Field *field, const void *member, TextBuffer *out) {
    buffer_print(out, "%d", int_clamp(*(const int *)member, field->min, field->max));
}

static bool read_percent(const Field *field, Values values, void *member) {
    Word number = values.words[0];
    if (values.count == 2 && word_is(values.words[1], "%")) {
        values.count--;
    } else if (number.start[number.length - 1] == '%') {
        number.length--;
    }
    return values.count == 1 && read_number(field, (Values){&number, 1}, member);
}

static bool read_switch(const Field *field, Values values, void *member) {
    static const char *const OFF_THEN_ON[] = {"off", "on", "no", "yes", "false", "true", "0", "1"};
    (void)field;
    int found = word_find(values.words[0], OFF_THEN_ON, COUNT_OF(OFF_THEN_ON));
    if (values.count != 1 || found < 0) {
        return false;
    }
    *(bool *)member = found % 2 == 1;
    return true;
}

static void write_switch(const Field *field, const void *member, TextBuffer *out) {
    (void)field;
    buffer_print(out, "%s", *(const bool *)member ? "on" : "off");
}

bool choice_read(const Field *field, Values values, void *member) {
    int found = word_find(values.words[0], field->words, field->max + 1);
    if (values.count != 1 || found < 0) {
        return false;
    }
    *(int *)member = found;
    return true;
}

void choice_write(const Field *field, const void *member, TextBuffer *out) {
    buffer_print(out, "%s", field->words[*(const int *)member]);
}

_Static_assert(sizeof(Difficulty) == sizeof(int), "a choice is read as an int");

static void keep_greater(void *member, const void *other) {
    if (*(const int *)other > *(int *)member) {
        *(int *)member = *(const int *)other;
    }
}

const FieldType NUMBER_FIELD = {
    .size = sizeof(int), .read = read_number, .write = write_number, .merge = keep_greater};
const FieldType PERCENT_FIELD = {.size = sizeof(int), .read = read_percent, .write = write_number};
const FieldType SWITCH_FIELD = {
    .size = sizeof(bool), .read = read_switch, .write = write_switch, .expected = "on or off"};
const FieldType DIFFICULTY_FIELD = {.size = sizeof(int),
                                    .read = choice_read,
                                    .write = choice_write,
                                    .expected = "easy, normal or hard"};
const FieldType WEAPON_FIELD = {.size = sizeof(int),
                                .read = choice_read,
                                .write = choice_write,
                                .expected = "bones, laser or yarn"};
const FieldType CAT_FIELD = {.size = sizeof(int),
                             .read = choice_read,
                             .write = choice_write,
                             .expected = "tabby, pepper or biscuit"};

const Field *fields_find(const FieldTable *table, Word name) {
    char hyphenated[MAX_NAME_LENGTH];
    if (name.length > sizeof hyphenated) {
        return NULL;
    }
    for (size_t i = 0; i < name.length; i++) {
        hyphenated[i] = (char)(name.start[i] == '_' ? '-' : name.start[i]);
    }
    for (int i = 0; i < table->count; i++) {
        if (word_is((Word){hyphenated, name.length}, table->fields[i].name)) {
            return &table->fields[i];
        }
    }
    return NULL;
}

bool fields_read_line(const FieldTable *table, const Line *line, void *target, Problem *problem) {
    const Field *field = fields_find(table, line->words[0]);
    if (!field) {
        return problem_set(problem, line->number, "unknown name '%s'",
                           word_quote(line->words[0]).text);
    }
    if (line->count == 1) {
        return problem_set(problem, line->number, "%s has no value", field->name);
    }
    Values values = {line->words + 1, line->count - 1};
    if (field->type->read(field, values, (char *)target + field->offset)) {
        return true;
    }
    Word last = line->words[line->count - 1];
    Word all = {values.words[0].start, (size_t)(last.start - values.words[0].start) + last.length};
    char range[MAX_NAME_LENGTH];
    snprintf(range, sizeof range, "from %d to %d", field->min, field->max);
    return problem_set(problem, line->number, "%s '%s' is not %s", field->name,
                       word_quote(all).text, field->type->expected ? field->type->expected : range);
}

void fields_write(const FieldTable *table, const void *source, TextBuffer *out) {
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        buffer_print(out, "%s ", field->name);
        field->type->write(field, (const char *)source + field->offset, out);
        buffer_print(out, "\n");
    }
}
