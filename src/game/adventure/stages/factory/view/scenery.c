#include "game/adventure/stages/factory/view/view.h"

#include "engine/memory.h"
#include "game/adventure/stages/factory/factory.h"

static const Prop FAR[] = {
    {.picture = &FACTORY_ART[FACTORY_FAR_BOILER], .x = 290},
    {.picture = &FACTORY_ART[FACTORY_FAR_GEARS], .x = 20},
    {.picture = &FACTORY_ART[FACTORY_FAR_VAT], .x = 286, .mirrored = true},
    {.picture = &FACTORY_ART[FACTORY_FAR_BOILER], .x = 30, .mirrored = true},
    {.picture = &FACTORY_ART[FACTORY_FAR_GEARS], .x = 300, .mirrored = true},
    {.picture = &FACTORY_ART[FACTORY_FAR_VAT], .x = 34},
};

static const Prop NEAR[] = {
    {.picture = &FACTORY_ART[FACTORY_NEAR_HOOK], .x = 48},
    {.picture = &FACTORY_ART[FACTORY_NEAR_STEAM], .x = 230},
    {.picture = &FACTORY_ART[FACTORY_NEAR_GIRDER], .x = 275, .mirrored = true},
    {.picture = &FACTORY_ART[FACTORY_NEAR_PIPE], .x = 38},
    {.picture = &FACTORY_ART[FACTORY_NEAR_HOOK], .x = 272, .mirrored = true},
    {.picture = &FACTORY_ART[FACTORY_NEAR_STEAM], .x = 80, .mirrored = true},
    {.picture = &FACTORY_ART[FACTORY_NEAR_GIRDER], .x = 45},
    {.picture = &FACTORY_ART[FACTORY_NEAR_PIPE], .x = 282, .mirrored = true},
};

const Scenery FACTORY_SCENERY = {
    .ground = &FACTORY_ART[FACTORY_GROUND],
    .speed = FACTORY_SPEED,
    .far = {.props = FAR, .count = COUNT_OF(FAR), .speed = 74, .spacing = 410},
    .near = {.props = NEAR, .count = COUNT_OF(NEAR), .speed = 118, .spacing = 360},
};
