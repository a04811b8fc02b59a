/* settings.txt, which people edit by hand. docs/saved-data.md describes the format. */
#ifndef SAVE_FORMATS_SETTINGS_TEXT_H
#define SAVE_FORMATS_SETTINGS_TEXT_H

#include "save/formats/document.h"
#include "save/formats/settings.h"
#include "save/formats/text_buffer.h"

/* Changes each setting that the text has a good value for, and no other. */
Report settings_read(const char *text, size_t length, Settings *settings);

void settings_write(const Settings *settings, TextBuffer *out);

/* Makes in `settings` the changes that lead from `before` to `after`, and keeps the rest: those
 * may have been changed by hand, or by another copy of the game. */
void settings_merge(Settings *settings, const Settings *before, const Settings *after);

/* Up to INITIALS_LENGTH letters and digits, which it makes capitals. */
bool word_to_initials(Word word, char initials[INITIALS_LENGTH + 1]);

#endif
