#include "game/adventure/stages/lab/view/view.h"

#include "engine/memory.h"
#include "game/adventure/stages/lab/lab.h"

static const Prop FAR[] = {
    {.picture = &LAB_ART[LAB_FAR_DOME], .x = 225},
    {.picture = &LAB_ART[LAB_FAR_COIL], .x = 70},
    {.picture = &LAB_ART[LAB_FAR_CAGES], .x = 205},
    {.picture = &LAB_ART[LAB_FAR_VATS], .x = 85},
    {.picture = &LAB_ART[LAB_FAR_DISH], .x = 250},
    {.picture = &LAB_ART[LAB_FAR_CAGES], .x = 100, .mirrored = true},
    {.picture = &LAB_ART[LAB_FAR_COIL], .x = 240, .mirrored = true},
    {.picture = &LAB_ART[LAB_FAR_DISH], .x = 80, .mirrored = true},
};

static const Prop NEAR[] = {
    {.picture = &LAB_ART[LAB_NEAR_PIPES], .x = 22},
    {.picture = &LAB_ART[LAB_NEAR_NET], .x = 284},
    {.picture = &LAB_ART[LAB_NEAR_FUMES], .x = 110},
    {.picture = &LAB_ART[LAB_NEAR_PIPES], .x = 298, .mirrored = true},
    {.picture = &LAB_ART[LAB_NEAR_NET], .x = 36, .mirrored = true},
    {.picture = &LAB_ART[LAB_NEAR_FUMES], .x = 225, .mirrored = true},
};

const Scenery LAB_SCENERY = {
    .ground = &LAB_ART[LAB_GROUND],
    .speed = LAB_SPEED,
    .far = {.props = FAR, .count = COUNT_OF(FAR), .speed = LAB_SPEED, .spacing = 250},
    .near = {.props = NEAR, .count = COUNT_OF(NEAR), .speed = 115, .spacing = 400},
};
