#include "reference.h"

const char *const REFERENCE_LINES[] = {
#include "reference.inc"
};

const int REFERENCE_COUNT = sizeof REFERENCE_LINES / sizeof REFERENCE_LINES[0];
