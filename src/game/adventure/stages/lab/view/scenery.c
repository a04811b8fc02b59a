#include "game/adventure/stages/lab/view/view.h"

#include "engine/memory.h"
#include "game/adventure/stages/lab/lab.h"

static const Prop FAR[] = {
    {&LAB_ART[LAB_FAR_DOME], 225, 330},
    {&LAB_ART[LAB_FAR_COIL], 70, 580},
    {&LAB_ART[LAB_FAR_CAGES], 205, 830},
    {&LAB_ART[LAB_FAR_VATS], 85, 1080},
    {&LAB_ART[LAB_FAR_DISH], 250, 1330},
    {&LAB_ART[LAB_FAR_CAGES], 100, 1580, .mirrored = true},
    {&LAB_ART[LAB_FAR_COIL], 240, 1830, .mirrored = true},
    {&LAB_ART[LAB_FAR_DISH], 80, 2080, .mirrored = true},
};

static const Prop NEAR[] = {
    {&LAB_ART[LAB_NEAR_PIPES], 22, 330},
    {&LAB_ART[LAB_NEAR_NET], 284, 730},
    {&LAB_ART[LAB_NEAR_FUMES], 110, 1130},
    {&LAB_ART[LAB_NEAR_PIPES], 298, 1530, .mirrored = true},
    {&LAB_ART[LAB_NEAR_NET], 36, 1930, .mirrored = true},
    {&LAB_ART[LAB_NEAR_FUMES], 225, 2330, .mirrored = true},
};

static void paint_ground(DrawList *list, const Journey *journey, Span span) {
    (void)journey;
    scenery_draw_tiles(list, &LAB_ART[LAB_GROUND], CENTRE_X, span);
}

const Scenery LAB_SCENERY = {
    .paces = {{0, LAB_SPEED}},
    .places = {{.paint = paint_ground,
                .layers = {{FAR, COUNT_OF(FAR), .length = 2000, .parallax = 1.00f},
                           {NEAR, COUNT_OF(NEAR), .length = 2400, .parallax = 1.92f}}}},
};
