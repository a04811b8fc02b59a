#include "game/rooftops/leap.h"

#include <assert.h>
#include <stddef.h>

CatButton leap_button(int tick, bool glides) {
    bool opens_umbrella = glides && tick == LEAP_UMBRELLA_TICK;
    return (CatButton){.pressed = tick == 0 || opens_umbrella,
                       .held = (tick >= 0 && tick < CAT_FULL_JUMP_TICKS) || opens_umbrella};
}

void arc_trace(Arc *arc, float speed, bool glides) {
    Cat cat = cat_on_roof(0, speed);
    for (int tick = 0; tick < LEAP_LONGEST_TICKS; tick++) {
        cat_step(&cat, NULL, 0, leap_button(tick, glides));
        arc->points[tick] = vec2(-cat.scroll, cat_feet(&cat));
    }
}

int arc_first_above(const Arc *arc, float rise) {
    int tick = 0;
    while (arc->points[tick].y < rise) {
        tick++;
        assert(tick < LEAP_LONGEST_TICKS && "no leap goes that high");
    }
    return tick;
}

int arc_last_above(const Arc *arc, float rise) {
    int tick = arc_first_above(arc, rise);
    while (tick + 1 < LEAP_LONGEST_TICKS && arc->points[tick + 1].y >= rise) {
        tick++;
    }
    return tick;
}
