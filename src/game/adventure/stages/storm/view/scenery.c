#include "game/adventure/stages/storm/view/view.h"

#include "engine/memory.h"
#include "game/adventure/stages/storm/view/weather.h"

static const Prop FAR[] = {
    {.picture = &STORM_ART[STORM_FAR_THUNDERHEAD_1], .x = 20},
    {.picture = &STORM_ART[STORM_FAR_BALLOON], .x = 225},
    {.picture = &STORM_ART[STORM_FAR_THUNDERHEAD_2], .x = 305},
    {.picture = &STORM_ART[STORM_FAR_THUNDERHEAD_2], .x = 10, .mirrored = true},
    {.picture = &STORM_ART[STORM_FAR_THUNDERHEAD_1], .x = 295, .mirrored = true},
    {.picture = &STORM_ART[STORM_FAR_BALLOON], .x = 85, .mirrored = true},
};

static const Prop NEAR[] = {
    {.picture = &STORM_ART[STORM_NEAR_KITE], .x = 288},
    {.picture = &STORM_ART[STORM_NEAR_CLOUD], .x = 90},
    {.picture = &STORM_ART[STORM_NEAR_CLOUD], .x = 240, .mirrored = true},
    {.picture = &STORM_ART[STORM_NEAR_FISH_KITE], .x = 28},
    {.picture = &STORM_ART[STORM_NEAR_CLOUD], .x = 170},
};

const Scenery STORM_SCENERY = {
    .ground = &STORM_ART[STORM_GROUND],
    .speed = CLOUD_BANK_SPEED,
    .far = {.props = FAR, .count = COUNT_OF(FAR), .speed = 78, .spacing = 290},
    .near = {.props = NEAR, .count = COUNT_OF(NEAR), .speed = 135, .spacing = 380},
    .paint_weather = weather_paint,
};
