/* Chimney Row at dawn: brick mills and their pipes. */
#include "game/rooftops/art/common.h"
#include "game/rooftops/art/look.h"

enum {
    SKYLINE_FAR,
    SKYLINE_NEAR,
    CORBELS,
    COWL,
    FAN,
    FURNACE,
    GATE,
    GAUGE,
    PIPE,
    POTS,
    ROOF,
    SKYLIGHT,
    WALL,
    WINDOW,
    WINDOW_FURNACE,
    PICTURE_COUNT
};

static const Picture ART[PICTURE_COUNT] = {
    /* file, {width, height} in points */
    [SKYLINE_FAR] = {"art/rooftops/chimneys/far", {768, 240}},
    [SKYLINE_NEAR] = {"art/rooftops/chimneys/near", {768, 240}},
    [CORBELS] = {"art/rooftops/chimneys/corbels", {32, 28}},
    [COWL] = {"art/rooftops/chimneys/cowl", {24, 36}},
    [FAN] = {"art/rooftops/chimneys/fan", {24, 34}},
    [FURNACE] = {"art/rooftops/chimneys/furnace", {32, 44}},
    [GATE] = {"art/rooftops/chimneys/gate", {64, 44}},
    [GAUGE] = {"art/rooftops/chimneys/gauge", {24, 34}},
    [PIPE] = {"art/rooftops/chimneys/pipe", {32, 10}},
    [POTS] = {"art/rooftops/chimneys/pots", {40, 38}},
    [ROOF] = {"art/rooftops/chimneys/roof", {36, 28}, SLICING_ACROSS},
    [SKYLIGHT] = {"art/rooftops/chimneys/skylight", {52, 22}},
    [WALL] = {"art/rooftops/chimneys/wall", {24, 96}, SLICING_ACROSS},
    [WINDOW] = {"art/rooftops/chimneys/window", {24, 34}},
    [WINDOW_FURNACE] = {"art/rooftops/chimneys/window-furnace", {24, 34}},
};

static const Architecture HOUSES = {
    .least_bays = 4,
    .most_bays = 6,
    .wall = &ART[WALL],
    .wall_colors = {{216, 116, 92, 255},
                    {184, 96, 88, 255},
                    {224, 152, 104, 255},
                    {168, 112, 112, 255},
                    {200, 132, 92, 255}},
    .roofs = {{.cap = &ART[ROOF],
               .trim = &ART[CORBELS],
               .colors = {{248, 228, 200, 255}, {232, 216, 200, 255}, {240, 216, 176, 255}}},
              {.cap = &ART[ROOF],
               .trim = &ART[CORBELS],
               .colors = {{200, 216, 216, 255}, {248, 228, 200, 255}, {232, 216, 200, 255}}}},
    .windows = {{&ART[WINDOW], &ART[WINDOW], &ART[WINDOW], &ART[WINDOW], &ART[WINDOW],
                 &ART[WINDOW_FURNACE]},
                {&ART[WINDOW], &ART[WINDOW_FURNACE], &ART[WINDOW], &ART[WINDOW_FURNACE],
                 &ART[WINDOW], &ART[WINDOW]}},
    .rare_windows = {&ART[FAN], &ART[GAUGE]},
    .door = &ART[FURNACE],
    .shops = {&ART[GATE], &ART[GATE]},
    .fixtures = {&ART[POTS], &ART[COWL], &ART[SKYLIGHT], &ART[POTS]},
    .band = &ART[PIPE],
};

const DistrictLook CHIMNEYS_DISTRICT = {
    .sheet = {ART, PICTURE_COUNT},
    .hour = "Dawn",
    .music = MUSIC_CHIMNEYS,
    .sky = {.low = {255, 230, 176, 255},
            .middle = {156, 202, 196, 255},
            .high = {58, 100, 152, 255}},
    .light = {.picture = &ROOF_ART[ROOF_SUN],
              .color = {255, 248, 224, 255},
              .across = 0.3f,
              .height = 226,
              .scale = 1.2f},
    .clouds = {255, 232, 212, 170},
    .starlight = 70,
    .far = &ART[SKYLINE_FAR],
    .near = &ART[SKYLINE_NEAR],
    .houses = &HOUSES,
};
