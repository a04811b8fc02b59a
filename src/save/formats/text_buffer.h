/* Text being built up. It starts as all zeros, and allocates only when it outgrows its capacity. */
#ifndef SAVE_FORMATS_TEXT_BUFFER_H
#define SAVE_FORMATS_TEXT_BUFFER_H

#include <stddef.h>

typedef struct TextBuffer {
    char *text; /* with a zero after it, once there is any room */
    size_t length, capacity;
} TextBuffer;

/* Makes room for `length` bytes in all. It clears nothing, so room that is never used costs neither
 * time nor memory. */
void buffer_reserve(TextBuffer *buffer, size_t length);

void buffer_append(TextBuffer *buffer, const char *text, size_t length);

/* Appends formatted text, which must be under 256 bytes. */
__attribute__((format(printf, 2, 3))) void buffer_print(TextBuffer *buffer, const char *format,
                                                        ...);

/* Empties the buffer, and keeps its capacity. */
void buffer_clear(TextBuffer *buffer);

void buffer_free(TextBuffer *buffer);

#endif
