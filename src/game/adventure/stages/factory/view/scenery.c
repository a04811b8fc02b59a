#include "game/adventure/stages/factory/view/view.h"

#include "engine/memory.h"
#include "game/adventure/stages/factory/factory.h"

static const Prop FAR[] = {
    {&FACTORY_ART[FACTORY_FAR_BOILER], 290, 330},
    {&FACTORY_ART[FACTORY_FAR_GEARS], 20, 740},
    {&FACTORY_ART[FACTORY_FAR_VAT], 286, 1150, .mirrored = true},
    {&FACTORY_ART[FACTORY_FAR_BOILER], 30, 1560, .mirrored = true},
    {&FACTORY_ART[FACTORY_FAR_GEARS], 300, 1970, .mirrored = true},
    {&FACTORY_ART[FACTORY_FAR_VAT], 34, 2380},
};

static const Prop NEAR[] = {
    {&FACTORY_ART[FACTORY_NEAR_HOOK], 48, 330},
    {&FACTORY_ART[FACTORY_NEAR_STEAM], 230, 690},
    {&FACTORY_ART[FACTORY_NEAR_GIRDER], 275, 1050, .mirrored = true},
    {&FACTORY_ART[FACTORY_NEAR_PIPE], 38, 1410},
    {&FACTORY_ART[FACTORY_NEAR_HOOK], 272, 1770, .mirrored = true},
    {&FACTORY_ART[FACTORY_NEAR_STEAM], 80, 2130, .mirrored = true},
    {&FACTORY_ART[FACTORY_NEAR_GIRDER], 45, 2490},
    {&FACTORY_ART[FACTORY_NEAR_PIPE], 282, 2850, .mirrored = true},
};

static void paint_ground(DrawList *list, const Journey *journey, Span span) {
    (void)journey;
    scenery_draw_tiles(list, &FACTORY_ART[FACTORY_GROUND], CENTRE_X, span);
}

const Scenery FACTORY_SCENERY = {
    .paces = {{0, FACTORY_SPEED}},
    .places = {{.paint = paint_ground,
                .layers = {{FAR, COUNT_OF(FAR), .length = 2460, .parallax = 1.23f},
                           {NEAR, COUNT_OF(NEAR), .length = 2880, .parallax = 1.97f}}}},
};
