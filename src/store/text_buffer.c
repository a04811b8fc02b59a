#include "store/text_buffer.h"

#include "engine/memory.h"
#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_PRINT = 256 };

void buffer_reserve(TextBuffer *buffer, size_t length) {
    if (buffer->text && length <= buffer->capacity) {
        return;
    }
    size_t capacity = length > 2 * buffer->capacity ? length : 2 * buffer->capacity;
    char *larger = memory_allocate(1, capacity + 1);
    if (buffer->text) {
        memcpy(larger, buffer->text, buffer->length);
    }
    free(buffer->text);
    buffer->text = larger;
    buffer->capacity = capacity;
}

void buffer_append(TextBuffer *buffer, const char *text, size_t length) {
    buffer_reserve(buffer, buffer->length + length);
    memcpy(buffer->text + buffer->length, text, length);
    buffer->length += length;
    buffer->text[buffer->length] = '\0';
}

void buffer_print(TextBuffer *buffer, const char *format, ...) {
    char text[LONGEST_PRINT];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    assert(length >= 0 && length < LONGEST_PRINT);
    buffer_append(buffer, text, (size_t)length);
}

void buffer_clear(TextBuffer *buffer) {
    buffer->length = 0;
    if (buffer->text) {
        buffer->text[0] = '\0';
    }
}

void buffer_free(TextBuffer *buffer) {
    free(buffer->text);
    *buffer = (TextBuffer){0};
}
