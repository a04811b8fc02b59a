#include "save/formats/text_buffer.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PRINT_LENGTH = 256 };

static char *text_resize(char *text, size_t size) {
    char *resized = realloc(text, size);
    if (!resized) {
        fputs("out of memory\n", stderr);
        abort();
    }
    return resized;
}

void buffer_reserve(TextBuffer *buffer, size_t length) {
    if (!buffer->text || length > buffer->capacity) {
        buffer->capacity = length > 2 * buffer->capacity ? length : 2 * buffer->capacity;
        buffer->text = text_resize(buffer->text, buffer->capacity + 1);
        buffer->text[buffer->length] = '\0';
    }
}

void buffer_append(TextBuffer *buffer, const char *text, size_t length) {
    buffer_reserve(buffer, buffer->length + length);
    memcpy(buffer->text + buffer->length, text, length);
    buffer->length += length;
    buffer->text[buffer->length] = '\0';
}

void buffer_print(TextBuffer *buffer, const char *format, ...) {
    char text[MAX_PRINT_LENGTH];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    assert(length >= 0 && length < MAX_PRINT_LENGTH);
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
