/* The Meadow Express at noon: a train on a viaduct. Each block is some carriages, close coupled. */
#include "engine/memory.h"
#include "game/rooftops/art/common.h"
#include "game/rooftops/art/look.h"
#include <meowstar/random.h>

enum {
    SKYLINE_FAR,
    SKYLINE_NEAR,
    CAR,
    WHEEL,
    COUPLING,
    WINDOW,
    WINDOW_DOG,
    WINDOW_CAT,
    BOARDS,
    BADGE,
    RIBS,
    GRILLE,
    CAB,
    PICTURE_COUNT
};

static const Picture ART[PICTURE_COUNT] = {
    /* file, {width, height} in points */
    [SKYLINE_FAR] = {"art/rooftops/railway/far", {768, 240}},
    [SKYLINE_NEAR] = {"art/rooftops/railway/near", {768, 240}},
    [CAR] = {"art/rooftops/railway/car", {48, 72}, SLICING_ACROSS},
    [WHEEL] = {"art/rooftops/railway/wheel", {20, 20}},
    [COUPLING] = {"art/rooftops/railway/coupling", {24, 10}, SLICING_ACROSS},
    [WINDOW] = {"art/rooftops/railway/window", {32, 40}},
    [WINDOW_DOG] = {"art/rooftops/railway/window-dog", {32, 40}},
    [WINDOW_CAT] = {"art/rooftops/railway/window-cat", {32, 40}},
    [BOARDS] = {"art/rooftops/railway/boards", {32, 48}},
    [BADGE] = {"art/rooftops/railway/badge", {32, 48}},
    [RIBS] = {"art/rooftops/railway/ribs", {32, 48}},
    [GRILLE] = {"art/rooftops/railway/grille", {32, 40}},
    [CAB] = {"art/rooftops/railway/cab", {64, 72}},
};

/* Points. */
#define RAIL_HEIGHT 51.0f
#define WHEEL_RADIUS 9.0f
#define FLOOR_HEIGHT (RAIL_HEIGHT + 12)

enum { LEAST_BAYS = 5, PANEL_CHOICES = 4 };

typedef struct Carriage {
    Color color;
    int panels[PANEL_CHOICES]; /* a bay is one of these pictures */
} Carriage;

static const Carriage CARRIAGES[] = {
    {.color = {72, 176, 140, 255}, .panels = {WINDOW, WINDOW, WINDOW_DOG, WINDOW_CAT}},
    {.color = {88, 136, 224, 255}, .panels = {WINDOW, WINDOW, WINDOW_DOG, WINDOW_CAT}},
    {.color = {196, 92, 148, 255}, .panels = {WINDOW, WINDOW, WINDOW, WINDOW_CAT}},
    {.color = {208, 128, 84, 255}, .panels = {BOARDS, BOARDS, BOARDS, BOARDS}},
    {.color = {255, 196, 72, 255}, .panels = {RIBS, RIBS, RIBS, BADGE}},
};
static const Carriage ENGINE = {.color = {248, 84, 80, 255},
                                .panels = {GRILLE, GRILLE, GRILLE, GRILLE}};

static void draw_wheels(DrawList *list, Rect body, float travelled) {
    const float from_the_end[] = {20, 42};
    for (int i = 0; i < 2 * COUNT_OF(from_the_end); i++) {
        float x = i % 2 ? body.x + from_the_end[i / 2] : body.x + body.width - from_the_end[i / 2];
        Quad wheel = quad_of(&ART[WHEEL], vec2(x, RAIL_HEIGHT + WHEEL_RADIUS));
        wheel.rotation = travelled / WHEEL_RADIUS / RADIANS_PER_DEGREE;
        draw_quad(list, wheel);
    }
}

static void draw_carriage(DrawList *list, const Carriage *carriage, Rect body, Random random) {
    draw_stretched(list, &ART[CAR], body, carriage->color);
    int bays = (int)(body.width / BAY_WIDTH) - 1;
    for (int bay = 0; bay < bays; bay++) {
        const Picture *panel = &ART[carriage->panels[random_below(&random, PANEL_CHOICES)]];
        Vec2 centre = vec2(body.x + (float)(bay + 1) * BAY_WIDTH, rect_centre(body).y - 2);
        draw_quad(list, quad_of(panel, centre));
    }
}

static void draw_train(DrawList *list, const Block *block, Rect view, float travelled) {
    Random random = {block->art_seed};
    Rect body = {block->house.left, FLOOR_HEIGHT, 0, block->house.roof + 1 - FLOOR_HEIGHT};
    if (!block->closes_district) {
        Rect coupling = {block_edge(block) - 2, FLOOR_HEIGHT + 2, block->crossing.gap + 4, 10};
        draw_stretched(list, &ART[COUPLING], coupling, COLOR_WHITE);
    }
    for (int bays_left = (int)(block->house.width / BAY_WIDTH); bays_left > 0;) {
        int bays =
            bays_left < 2 * LEAST_BAYS + 1 ? bays_left : LEAST_BAYS + random_below(&random, 2);
        bays_left -= bays;
        bool is_engine = block->closes_district && bays_left == 0;
        const Carriage *carriage = &CARRIAGES[random_below(&random, COUNT_OF(CARRIAGES))];
        Random panels = {random_next(&random)};
        body.width = (float)bays * BAY_WIDTH;
        if (rects_meet(body, view)) {
            draw_carriage(list, is_engine ? &ENGINE : carriage, body, panels);
            if (is_engine) {
                Rect cab = {body.x + body.width - ART[CAB].size.x, body.y, ART[CAB].size.x + 1,
                            body.height};
                draw_stretched(list, &ART[CAB], cab, COLOR_WHITE);
            }
            draw_wheels(list, body, travelled);
        }
        body.x += body.width;
    }
}

const DistrictLook RAILWAY_DISTRICT = {
    .sheet = {ART, PICTURE_COUNT},
    .hour = "Noon",
    .music = MUSIC_RAILWAY,
    .sky = {.low = {244, 255, 228, 255},
            .middle = {136, 220, 244, 255},
            .high = {47, 140, 224, 255}},
    .light = {.picture = &ROOF_ART[ROOF_SUN],
              .color = {255, 255, 240, 255},
              .across = 0.55f,
              .height = 404,
              .scale = 1.0f},
    .clouds = {255, 255, 255, 255},
    .starlight = 0,
    .far = &ART[SKYLINE_FAR],
    .near = &ART[SKYLINE_NEAR],
    .ground = &ROOF_ART[ROOF_VIADUCT],
    .draw_train = draw_train,
};
