#include "game/adventure/lab/lab.h"

#include "engine/memory.h"
#include "game/adventure/dogs/dogs.h"
#include "game/adventure/routes.h"

/* clang-format off */
static const Wave WAVES[] = {
    /* at, enemy, count, every, lane, route */
    /* Fences alone, then vats alone, then a row of vats that brings a fence down. */
    {1.5f,  &FENCE,      1, 0,     2.2f, route_dive},
    {3.5f,  &FENCE,      1, 0,     5.8f, route_dive},
    {5.5f,  &LONG_FENCE, 1, 0,     4,    route_dive},
    {7.5f,  &RETRIEVER,  1, 0,     2,    route_weave, .gift = GIFT_POWER},
    {9.0f,  &VAT,        6, 0.08f, 7,    route_dive, .step = -1.2f},
    {11.0f, &PUG,        6, 0.28f, 1,    route_swoop, .guns = PUG_FORK},
    {13.0f, &VAT,        5, 0,     1.4f, route_dive, .step = 1.3f},
    {13.5f, &LONG_FENCE, 1, 0,     4,    route_dive},
    {15.5f, &PUG,        6, 0.28f, 7,    route_swoop, .guns = PUG_FORK},

    /* The guard turns out. */
    {17.5f, &CHEMIST,    1, 0,     2,    route_perch},
    {18.0f, &FENCE,      3, 1.60f, 5.8f, route_dive, .step = -1.8f},
    {20.0f, &CHEMIST,    1, 0,     6,    route_perch},
    {22.0f, &CHIHUAHUA,  6, 0.20f, 1,    route_dive, .step = 0.8f},
    {23.5f, &TURNSTILE,  1, 0,     5.5f, route_dive},
    {24.5f, &PUG,        6, 0.30f, 1,    route_cross, .height = 390, .guns = PUG_RING},
    {26.0f, &TURNSTILE,  1, 0,     2.5f, route_dive},
    {27.5f, &DOBERMAN,   1, 0,     6.5f, route_perch},
    {28.5f, &RETRIEVER,  1, 0,     6,    route_weave, .gift = GIFT_WEAPON},
    {30.0f, &VAT,        3, 0.15f, 3.4f, route_dive, .step = -1.2f, .mirrored = true},
    {30.8f, &BASSET,     1, 0,     2,    route_dive, .mirrored = true},
    {33.0f, &PUG,        7, 0.26f, 2,    route_loop, .guns = PUG_DARTS},
    {34.5f, &FENCE,      1, 0,     6,    route_dive},
    {36.0f, &CHIHUAHUA,  6, 0.20f, 7,    route_dive, .step = -0.7f},
    {39.5f, .boss = &IGOR},

    /* A slalom under fire. */
    {40.0f, &FENCE,      3, 2.60f, 2,    route_dive},
    {41.3f, &FENCE,      3, 2.60f, 6,    route_dive},
    {41.5f, &PUG,        6, 0.30f, 7,    route_hook, .guns = PUG_FORK},
    {43.5f, &DALMATIAN,  1, 0,     4,    route_perch, .height = 420},
    {45.0f, &PUG,        6, 0.30f, 1,    route_hook, .guns = PUG_FORK},
    {47.0f, &GREYHOUND,  1, 0,     1,    route_perch, .height = 430, .mirrored = true},
    {49.0f, &CORGI,      1, 0,     7,    route_cross, .height = 410},
    {50.0f, &VAT,        6, 0.08f, 1,    route_dive, .step = 1.2f},
    {50.8f, &CHOW,       1, 0,     2.5f, route_dive, .mirrored = true},
    {53.0f, &RETRIEVER,  1, 0,     1,    route_cross, .gift = GIFT_POWER},
    {54.0f, &TURNSTILE,  1, 0,     2,    route_dive, .mirrored = true},
    {55.5f, &COLLIE,     1, 0,     4,    route_perch, .height = 410},
    {57.0f, &PUG,        4, 0.40f, 1,    route_behind, .step = 2, .from = DIFFICULTY_NORMAL},
    {59.5f, &CHEMIST,    1, 0,     6.5f, route_perch},
    {60.5f, &CHIHUAHUA,  5, 0.22f, 1,    route_swoop, .mirrored = true},
    {62.0f, &DOBERMAN,   1, 0,     1.5f, route_perch},

    /* The last three gates, each with its keepers. */
    {64.0f, &LONG_FENCE, 3, 5.00f, 4,    route_dive},
    {64.5f, &BERNARD,    1, 0,     4,    route_perch, .height = 400},
    {66.0f, &PUG,        6, 0.30f, 7,    route_cross, .height = 420, .guns = PUG_RING},
    {68.4f, &VAT,        5, 0,     1.4f, route_dive, .step = 1.3f},
    {69.5f, &CHEMIST,    1, 0,     2,    route_perch, .mirrored = true},
    {71.0f, &PUG,        6, 0.30f, 1,    route_cross, .height = 420, .guns = PUG_DARTS},
    {73.0f, &DALMATIAN,  1, 0,     1,    route_perch, .mirrored = true, .from = DIFFICULTY_HARD},
    {74.5f, &COLLIE,     1, 0,     2.5f, route_perch, .mirrored = true},
    {76.0f, &RETRIEVER,  1, 0,     6,    route_weave, .gift = GIFT_POWER},
    {77.5f, &VAT,        6, 0,     1,    route_dive, .step = 1.2f},
    {78.2f, &VAT,        5, 0,     1.6f, route_dive, .step = 1.2f},
    {79.0f, &CHIHUAHUA,  7, 0.16f, 7,    route_dive, .step = -1},
    {83.0f, .boss = &DR_DOG},
};
/* clang-format on */

static const Prop FAR[] = {{&LAB_ART[LAB_FAR_DOME], 225},
                           {&LAB_ART[LAB_FAR_COIL], 70},
                           {&LAB_ART[LAB_FAR_CAGES], 205},
                           {&LAB_ART[LAB_FAR_VATS], 85},
                           {&LAB_ART[LAB_FAR_DISH], 250},
                           {&LAB_ART[LAB_FAR_CAGES], 100, .mirrored = true},
                           {&LAB_ART[LAB_FAR_COIL], 240, .mirrored = true},
                           {&LAB_ART[LAB_FAR_DISH], 80, .mirrored = true}};

static const Prop NEAR[] = {{&LAB_ART[LAB_NEAR_PIPES], 22},
                            {&LAB_ART[LAB_NEAR_NET], 284},
                            {&LAB_ART[LAB_NEAR_FUMES], 110},
                            {&LAB_ART[LAB_NEAR_PIPES], 298, .mirrored = true},
                            {&LAB_ART[LAB_NEAR_NET], 36, .mirrored = true},
                            {&LAB_ART[LAB_NEAR_FUMES], 225, .mirrored = true}};

const Stage LAB = {
    .name = "The Moon Laboratory",
    .sheet = &LAB_SHEET,
    .music = MUSIC_LAB,
    .boss_music = MUSIC_LAB_BOSS,
    .scenery = {.ground = &LAB_ART[LAB_GROUND],
                .speed = LAB_SPEED,
                .far = {FAR, COUNT_OF(FAR), LAB_SPEED, 250},
                .near = {NEAR, COUNT_OF(NEAR), 115, 400}},
    .waves = WAVES,
    .wave_count = COUNT_OF(WAVES),
};
