/* records.txt: the boards and the player's progress. docs/saved-data.md describes the format. */
#ifndef SAVE_FORMATS_RECORDS_TEXT_H
#define SAVE_FORMATS_RECORDS_TEXT_H

#include "save/formats/document.h"
#include "save/formats/records.h"
#include "save/formats/text_buffer.h"

/* Fills `records` with what the good lines say, in whatever order they come. */
Report records_read(const char *text, size_t length, Records *records);

void records_write(const Records *records, TextBuffer *out);

#endif
