#include "engine/memory.h"

#include <stdio.h>
#include <stdlib.h>

void *memory_allocate(int count, size_t size) {
    /* One byte more, because calloc may answer a request for nothing with NULL. */
    void *block = calloc((size_t)count * size + 1, 1);
    if (!block) {
        fputs("out of memory\n", stderr);
        abort();
    }
    return block;
}
