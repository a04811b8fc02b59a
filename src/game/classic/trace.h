/* Classic's state as a row of CSV, for comparing games tick by tick. */
#ifndef GAME_CLASSIC_TRACE_H
#define GAME_CLASSIC_TRACE_H

#include "game/core/run.h"

extern const char TRACE_HEADER[];

typedef struct TraceRow {
    char text[1024];
    size_t length;
} TraceRow;

void trace_row(const Run *run, TraceRow *row);

#endif
