/* The key-CONTROL and pad-CONTROL lines of settings.txt, as people type them. */
#ifndef SAVE_FORMATS_BINDINGS_TEXT_H
#define SAVE_FORMATS_BINDINGS_TEXT_H

#include "save/formats/document.h"
#include "save/formats/fields.h"
#include "save/formats/settings.h"

/* Each is the slots of one control. */
extern const FieldType KEYS_FIELD, PAD_FIELD;

/* Splits a line of keys again, since "," and "=" are keys as well as punctuation. `end` is the end
 * of the text that the line is in. */
Line bindings_split_keys(const Line *line, const char *end);

/* Leaves each key and pad button to one control, and reports the control that lost it. `lines` has
 * the number of the line that set each field of the table, or 0. */
void bindings_settle_clashes(Settings *settings, const FieldTable *table, const int *lines,
                             Report *report);

#endif
