/* The key-CONTROL and pad-CONTROL lines of settings.txt, as people type them. */
#ifndef SAVE_FORMATS_KEY_LINES_H
#define SAVE_FORMATS_KEY_LINES_H

#include "save/formats/fields.h"

/* Each is the slots of one control. */
extern const ValueType KEYS_TYPE, PAD_TYPE;

/* Splits a line of keys again, since "," and "=" are keys as well as punctuation. `end` is the end
 * of the text that the line is in. */
void key_line_split(Line *line, const char *end);

#endif
