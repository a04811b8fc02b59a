#include "game/adventure/stages/orbit/view/view.h"

#include "engine/memory.h"

static const Prop FAR[] = {
    {&ORBIT_ART[ORBIT_FAR_EARTH], 268, 330},
    {&ORBIT_ART[ORBIT_FAR_SATELLITE], 70, 660},
    {&ORBIT_ART[ORBIT_FAR_GALAXY], 245, 990},
    {&ORBIT_ART[ORBIT_FAR_STATION], 90, 1320},
    {&ORBIT_ART[ORBIT_FAR_COMET], 240, 1650},
    {&ORBIT_ART[ORBIT_FAR_CAPSULE], 60, 1980},
    {&ORBIT_ART[ORBIT_FAR_COMET], 110, 2310, .mirrored = true},
};

static const Prop NEAR[] = {
    {&ORBIT_ART[ORBIT_NEAR_DUST], 90, 330},
    {&ORBIT_ART[ORBIT_NEAR_WRECK], 22, 750},
    {&ORBIT_ART[ORBIT_NEAR_DUST], 230, 1170, .mirrored = true},
    {&ORBIT_ART[ORBIT_NEAR_CHEW_TOYS], 288, 1590},
    {&ORBIT_ART[ORBIT_NEAR_DUST], 150, 2010},
    {&ORBIT_ART[ORBIT_NEAR_WRECK], 300, 2430, .mirrored = true},
    {&ORBIT_ART[ORBIT_NEAR_CHEW_TOYS], 30, 2850, .mirrored = true},
};

static void paint_ground(DrawList *list, const Journey *journey, Span span) {
    (void)journey;
    scenery_draw_tiles(list, &ORBIT_ART[ORBIT_GROUND], CENTRE_X, span);
}

const Scenery ORBIT_SCENERY = {
    .paces = {{0, 14}},
    .places = {{.paint = paint_ground,
                .layers = {{FAR, COUNT_OF(FAR), .length = 2310, .parallax = 1.71f},
                           {NEAR, COUNT_OF(NEAR), .length = 2940, .parallax = 5.71f}}}},
};
