/* Lines of the form `name value`, read into a struct and written from it by one table. */
#ifndef SAVE_FORMATS_FIELDS_H
#define SAVE_FORMATS_FIELDS_H

#include "save/formats/text.h"
#include "save/formats/text_buffer.h"

typedef struct Field Field;

/* The words of a line after its name. There is at least one. */
typedef struct Values {
    const Word *words;
    int count;
} Values;

typedef struct FieldType {
    size_t size; /* bytes in the struct */
    bool (*read)(const Field *field, Values values, void *member);
    void (*write)(const Field *field, const void *member, TextBuffer *out);
    void (*merge)(void *member, const void *other); /* for progress: keeps the best of both */
    const char *expected; /* for messages; NULL to give the field's range */
} FieldType;

struct Field {
    const char *name;
    size_t offset;
    const FieldType *type;
    int min, max;
    const char *const *words; /* for a choice: the names of 0 to `max` */
};

typedef struct FieldTable {
    const Field *fields;
    int count;
} FieldTable;

extern const FieldType NUMBER_FIELD;  /* an int from `min` to `max` */
extern const FieldType PERCENT_FIELD; /* the same, which may be followed by "%" */
extern const FieldType SWITCH_FIELD;  /* a bool */

/* These read and write an enum as a word. Each enum has its own FieldType, for its error
 * message. */
bool choice_read(const Field *field, Values values, void *member);
void choice_write(const Field *field, const void *member, TextBuffer *out);
extern const FieldType DIFFICULTY_FIELD, WEAPON_FIELD, CAT_FIELD;

/* The field with that name, in which "_" may stand for "-"; or NULL. */
const Field *fields_find(const FieldTable *table, Word name);

/* Sets the member that the line names. A bad value leaves it as it was. */
bool fields_read_line(const FieldTable *table, const Line *line, void *target, Problem *problem);

void fields_write(const FieldTable *table, const void *source, TextBuffer *out);

#endif
