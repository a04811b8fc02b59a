/* The Lantern Market at night: tea houses over lit stalls. */
#include "game/rooftops/art/common.h"
#include "game/rooftops/art/look.h"

enum {
    SKYLINE_FAR,
    SKYLINE_NEAR,
    BANNER,
    BONSAI,
    DOOR,
    FRUIT_STALL,
    LAMP_POST,
    LANTERNS,
    NOODLE_STALL,
    ROOF,
    TILES,
    WALL,
    WINDOW_BLIND,
    WINDOW_DINER,
    WINDOW_LATTICE,
    WINDOW_ROUND,
    WINDOW_SIGN,
    PICTURE_COUNT
};

static const Picture ART[PICTURE_COUNT] = {
    /* file, {width, height} in points */
    [SKYLINE_FAR] = {"art/rooftops/market/far", {768, 240}},
    [SKYLINE_NEAR] = {"art/rooftops/market/near", {768, 240}},
    [BANNER] = {"art/rooftops/market/banner", {22, 54}},
    [BONSAI] = {"art/rooftops/market/bonsai", {34, 30}},
    [DOOR] = {"art/rooftops/market/door", {32, 44}},
    [FRUIT_STALL] = {"art/rooftops/market/fruit-stall", {64, 44}},
    [LAMP_POST] = {"art/rooftops/market/lamp-post", {26, 50}},
    [LANTERNS] = {"art/rooftops/market/lanterns", {32, 18}},
    [NOODLE_STALL] = {"art/rooftops/market/noodle-stall", {64, 44}},
    [ROOF] = {"art/rooftops/market/roof", {48, 28}, SLICING_ACROSS},
    [TILES] = {"art/rooftops/market/tiles", {32, 28}},
    [WALL] = {"art/rooftops/market/wall", {24, 96}, SLICING_ACROSS},
    [WINDOW_BLIND] = {"art/rooftops/market/window-blind", {24, 32}},
    [WINDOW_DINER] = {"art/rooftops/market/window-diner", {24, 32}},
    [WINDOW_LATTICE] = {"art/rooftops/market/window-lattice", {24, 32}},
    [WINDOW_ROUND] = {"art/rooftops/market/window-round", {24, 32}},
    [WINDOW_SIGN] = {"art/rooftops/market/window-sign", {24, 32}},
};

static const Architecture HOUSES = {
    .least_bays = 3,
    .most_bays = 4,
    .wall = &ART[WALL],
    .wall_colors = {{255, 220, 176, 255},
                    {248, 184, 144, 255},
                    {240, 200, 192, 255},
                    {232, 208, 144, 255},
                    {216, 168, 192, 255}},
    .roofs = {{.cap = &ART[ROOF],
               .trim = &ART[TILES],
               .colors = {{80, 208, 176, 255}, {88, 168, 240, 255}, {255, 200, 80, 255}}},
              {.cap = &ART[ROOF],
               .trim = &ART[TILES],
               .colors = {{255, 120, 104, 255}, {80, 208, 176, 255}, {255, 200, 80, 255}}}},
    .windows = {{&ART[WINDOW_LATTICE], &ART[WINDOW_LATTICE], &ART[WINDOW_LATTICE],
                 &ART[WINDOW_BLIND], &ART[WINDOW_LATTICE], &ART[WINDOW_BLIND]},
                {&ART[WINDOW_ROUND], &ART[WINDOW_ROUND], &ART[WINDOW_ROUND], &ART[WINDOW_BLIND],
                 &ART[WINDOW_ROUND], &ART[WINDOW_LATTICE]}},
    .rare_windows = {&ART[WINDOW_DINER], &ART[WINDOW_SIGN]},
    .door = &ART[DOOR],
    .shops = {&ART[NOODLE_STALL], &ART[FRUIT_STALL]},
    .fixtures = {&ART[LAMP_POST], &ART[BANNER], &ART[BONSAI]},
    .band = &ART[LANTERNS],
};

const DistrictLook MARKET_DISTRICT = {
    .sheet = {ART, PICTURE_COUNT},
    .hour = "Midnight",
    .music = MUSIC_MARKET,
    .sky = {.low = {176, 84, 156, 255}, .middle = {64, 40, 140, 255}, .high = {14, 12, 58, 255}},
    .light = {.picture = &ROOF_ART[ROOF_MOON],
              .color = {255, 255, 255, 255},
              .across = 0.74f,
              .height = 364,
              .scale = 1.0f},
    .clouds = {124, 98, 192, 170},
    .starlight = 255,
    .far = &ART[SKYLINE_FAR],
    .near = &ART[SKYLINE_NEAR],
    .houses = &HOUSES,
};
