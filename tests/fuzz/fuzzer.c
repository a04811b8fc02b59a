/* libFuzzer's way in. It is compiled once for each target, which FUZZ_TARGET names. */
#include "fuzz/targets.h"

#include <stdint.h>

#ifndef FUZZ_TARGET
#define FUZZ_TARGET fuzz_replay
#endif

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FUZZ_TARGET((const char *)data, size);
    return 0;
}
