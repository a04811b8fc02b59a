#include "game/adventure/stages/orbit/view/view.h"

#include "engine/memory.h"

static const Prop FAR[] = {
    {.picture = &ORBIT_ART[ORBIT_FAR_EARTH], .x = 268, .once = true},
    {.picture = &ORBIT_ART[ORBIT_FAR_SATELLITE], .x = 70},
    {.picture = &ORBIT_ART[ORBIT_FAR_GALAXY], .x = 245},
    {.picture = &ORBIT_ART[ORBIT_FAR_STATION], .x = 90},
    {.picture = &ORBIT_ART[ORBIT_FAR_COMET], .x = 240},
    {.picture = &ORBIT_ART[ORBIT_FAR_CAPSULE], .x = 60},
    {.picture = &ORBIT_ART[ORBIT_FAR_COMET], .x = 110, .mirrored = true},
};

static const Prop NEAR[] = {
    {.picture = &ORBIT_ART[ORBIT_NEAR_DUST], .x = 90},
    {.picture = &ORBIT_ART[ORBIT_NEAR_WRECK], .x = 22},
    {.picture = &ORBIT_ART[ORBIT_NEAR_DUST], .x = 230, .mirrored = true},
    {.picture = &ORBIT_ART[ORBIT_NEAR_CHEW_TOYS], .x = 288},
    {.picture = &ORBIT_ART[ORBIT_NEAR_DUST], .x = 150},
    {.picture = &ORBIT_ART[ORBIT_NEAR_WRECK], .x = 300, .mirrored = true},
    {.picture = &ORBIT_ART[ORBIT_NEAR_CHEW_TOYS], .x = 30, .mirrored = true},
};

const Scenery ORBIT_SCENERY = {
    .ground = &ORBIT_ART[ORBIT_GROUND],
    .speed = 14,
    .far = {.props = FAR, .count = COUNT_OF(FAR), .speed = 24, .spacing = 330},
    .near = {.props = NEAR, .count = COUNT_OF(NEAR), .speed = 80, .spacing = 420},
};
