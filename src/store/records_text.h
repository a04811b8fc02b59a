/* records.txt: the boards and the player's progress. docs/saved-data.md describes the format. */
#ifndef STORE_RECORDS_TEXT_H
#define STORE_RECORDS_TEXT_H

#include "store/document.h"
#include "store/records.h"
#include "store/text_buffer.h"

/* Fills `records` with what the good lines say, in whatever order they come. */
Report records_read(const char *text, size_t length, Records *records);

void records_write(const Records *records, TextBuffer *out);

#endif
