#include "game/adventure/stages/storm/view/view.h"

#include "engine/memory.h"
#include "game/adventure/stages/storm/view/weather.h"

static const Prop FAR[] = {
    {&STORM_ART[STORM_FAR_THUNDERHEAD_1], 20, 330},
    {&STORM_ART[STORM_FAR_BALLOON], 225, 620},
    {&STORM_ART[STORM_FAR_THUNDERHEAD_2], 305, 910},
    {&STORM_ART[STORM_FAR_THUNDERHEAD_2], 10, 1200, .mirrored = true},
    {&STORM_ART[STORM_FAR_THUNDERHEAD_1], 295, 1490, .mirrored = true},
    {&STORM_ART[STORM_FAR_BALLOON], 85, 1780, .mirrored = true},
};

static const Prop NEAR[] = {
    {&STORM_ART[STORM_NEAR_KITE], 288, 330},
    {&STORM_ART[STORM_NEAR_CLOUD], 90, 710},
    {&STORM_ART[STORM_NEAR_CLOUD], 240, 1090, .mirrored = true},
    {&STORM_ART[STORM_NEAR_FISH_KITE], 28, 1470},
    {&STORM_ART[STORM_NEAR_CLOUD], 170, 1850},
};

static void paint_ground(DrawList *list, const Journey *journey, Span span) {
    (void)journey;
    scenery_draw_tiles(list, &STORM_ART[STORM_GROUND], CENTRE_X, span);
}

const Scenery STORM_SCENERY = {
    .paces = {{0, CLOUD_BANK_SPEED}},
    .places = {{.paint = paint_ground,
                .layers = {{FAR, COUNT_OF(FAR), .length = 1740, .parallax = 1.34f},
                           {NEAR, COUNT_OF(NEAR), .length = 1900, .parallax = 2.33f}}}},
    .paint_weather = weather_paint,
};
