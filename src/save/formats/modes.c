#include "save/formats/modes.h"

const char *const MODE_WORDS[MODE_COUNT] = {"classic", "adventure", "rooftops"};
const char *const DIFFICULTY_WORDS[DIFFICULTY_COUNT] = {"easy", "normal", "hard"};
