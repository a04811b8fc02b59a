#include "game/rooftops/rules/jump_arc.h"

#include <assert.h>
#include <stddef.h>

CatButton full_jump_button(int tick, bool glides) {
    bool opens_umbrella = glides && tick == ARC_UMBRELLA_TICK;
    return (CatButton){.pressed = tick == 0 || opens_umbrella,
                       .held = (tick >= 0 && tick < CAT_FULL_JUMP_TICKS) || opens_umbrella};
}

void arc_trace(Arc *arc, float speed, bool glides) {
    RoofCat cat = roof_cat_make(0, speed);
    for (int tick = 0; tick < ARC_MAX_TICKS; tick++) {
        roof_cat_step(&cat, NULL, 0, full_jump_button(tick, glides));
        arc->points[tick] = vec2(-cat.scroll, roof_cat_feet(&cat));
    }
}

int arc_first_above(const Arc *arc, float rise) {
    int tick = 0;
    while (arc->points[tick].y < rise) {
        tick++;
        assert(tick < ARC_MAX_TICKS && "no jump goes that high");
    }
    return tick;
}

int arc_last_above(const Arc *arc, float rise) {
    int tick = arc_first_above(arc, rise);
    while (tick + 1 < ARC_MAX_TICKS && arc->points[tick + 1].y >= rise) {
        tick++;
    }
    return tick;
}
