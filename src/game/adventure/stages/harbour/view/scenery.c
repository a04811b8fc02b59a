#include "game/adventure/stages/harbour/view/view.h"

#include "engine/memory.h"
#include "game/adventure/stages/harbour/harbour.h"

static const Prop FAR[] = {
    {&HARBOUR_ART[HARBOUR_FAR_SAILBOAT], 190, 330},
    {&HARBOUR_ART[HARBOUR_FAR_BUOY], 122, 700},
    {&HARBOUR_ART[HARBOUR_FAR_TRAWLER], 135, 1070},
    {&HARBOUR_ART[HARBOUR_FAR_BUOY], 200, 1440},
    {&HARBOUR_ART[HARBOUR_FAR_WHALE], 150, 1810},
    {&HARBOUR_ART[HARBOUR_FAR_SAILBOAT], 128, 2180, .mirrored = true},
    {&HARBOUR_ART[HARBOUR_FAR_LIGHTHOUSE], 165, 2550},
};

static const Prop NEAR[] = {
    {&HARBOUR_ART[HARBOUR_NEAR_CLOUD_1], 60, 330},
    {&HARBOUR_ART[HARBOUR_NEAR_GULLS], 275, 670},
    {&HARBOUR_ART[HARBOUR_NEAR_CLOUD_2], 250, 1010},
    {&HARBOUR_ART[HARBOUR_NEAR_CLOUD_1], 170, 1350, .mirrored = true},
    {&HARBOUR_ART[HARBOUR_NEAR_GULLS], 45, 1690, .mirrored = true},
};

static void paint_ground(DrawList *list, const Journey *journey, Span span) {
    (void)journey;
    scenery_draw_tiles(list, &HARBOUR_ART[HARBOUR_GROUND], CENTRE_X, span);
}

const Scenery HARBOUR_SCENERY = {
    .paces = {{0, WATER_SPEED}},
    .places = {{.paint = paint_ground,
                .layers = {{FAR, COUNT_OF(FAR), .length = 2590, .parallax = 1.00f},
                           {NEAR, COUNT_OF(NEAR), .length = 1700, .parallax = 2.50f}}}},
};
