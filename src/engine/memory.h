/* Allocation for the small, fixed blocks that a scene needs. A program that cannot have those
 * cannot go on, so this aborts rather than make every caller check. */
#ifndef ENGINE_MEMORY_H
#define ENGINE_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Returns zeroed memory, which the caller releases with free. */
void *memory_allocate(int count, size_t size);

#endif
