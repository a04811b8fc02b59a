/* Whole files, by UTF-8 path, on every system. A failure leaves its cause in SDL_GetError. */
#ifndef PLATFORM_FILES_H
#define PLATFORM_FILES_H

#include <stdbool.h>
#include <stddef.h>

/* The contents, with a zero after them, to be given to free; or NULL. A file larger than `limit`
 * is refused without being read. Pipes work too. */
char *file_read(const char *path, size_t limit, size_t *length);

/* Writes in place, for a path that the user named. Every write and the close are checked. */
bool file_write(const char *path, const void *data, size_t length);

bool file_exists(const char *path);
bool folder_exists(const char *path);

#endif
