#include "game/adventure/stages/harbour/view/view.h"

#include "engine/memory.h"
#include "game/adventure/stages/harbour/harbour.h"

static const Prop FAR[] = {
    {.picture = &HARBOUR_ART[HARBOUR_FAR_SAILBOAT], .x = 190},
    {.picture = &HARBOUR_ART[HARBOUR_FAR_BUOY], .x = 122},
    {.picture = &HARBOUR_ART[HARBOUR_FAR_TRAWLER], .x = 135},
    {.picture = &HARBOUR_ART[HARBOUR_FAR_BUOY], .x = 200},
    {.picture = &HARBOUR_ART[HARBOUR_FAR_WHALE], .x = 150},
    {.picture = &HARBOUR_ART[HARBOUR_FAR_SAILBOAT], .x = 128, .mirrored = true},
    {.picture = &HARBOUR_ART[HARBOUR_FAR_LIGHTHOUSE], .x = 165},
};

static const Prop NEAR[] = {
    {.picture = &HARBOUR_ART[HARBOUR_NEAR_CLOUD_1], .x = 60},
    {.picture = &HARBOUR_ART[HARBOUR_NEAR_GULLS], .x = 275},
    {.picture = &HARBOUR_ART[HARBOUR_NEAR_CLOUD_2], .x = 250},
    {.picture = &HARBOUR_ART[HARBOUR_NEAR_CLOUD_1], .x = 170, .mirrored = true},
    {.picture = &HARBOUR_ART[HARBOUR_NEAR_GULLS], .x = 45, .mirrored = true},
};

const Scenery HARBOUR_SCENERY = {
    .ground = &HARBOUR_ART[HARBOUR_GROUND],
    .speed = WATER_SPEED,
    .far = {.props = FAR, .count = COUNT_OF(FAR), .speed = WATER_SPEED, .spacing = 370},
    .near = {.props = NEAR, .count = COUNT_OF(NEAR), .speed = 105, .spacing = 340},
};
