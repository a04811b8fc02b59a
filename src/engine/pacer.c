#include "engine/pacer.h"

#include <meowstar/world.h>

int pacer_advance(Pacer *pacer, double seconds, double speed) {
    pacer->owed_ticks += seconds * speed * TICKS_PER_SECOND;
    double whole = floor(pacer->owed_ticks);
    pacer->owed_ticks -= whole;
    return (int)fmin(whole, PACER_MAX_TICKS);
}

float pacer_blend(const Pacer *pacer) {
    return (float)pacer->owed_ticks;
}
