#include "game/rooftops/view/terrace.h"

#include "engine/memory.h"
#include "game/rooftops/rules/course.h"
#include "game/rooftops/view/art.h"
#include <meowstar/collision.h>

/* Points. */
#define ROOF_DEPTH 26.0f
#define EAVES 2.0f
#define GROUND_FLOOR_HEIGHT 46.0f
#define FLOOR_HEIGHT 38.0f
#define CELLAR 8.0f /* walls go on below the screen, for when it shakes */

#define PICK(random, array) ((array)[random_below(random, COUNT_OF(array))])

static const Color WALLS[] = {{232, 128, 124, 255}, {112, 156, 216, 255}, {236, 184, 124, 255},
                              {104, 184, 172, 255}, {184, 136, 212, 255}, {228, 148, 180, 255},
                              {208, 200, 216, 255}};
static const Color TILES[] = {{255, 120, 100, 255}, {124, 156, 232, 255}, {96, 204, 188, 255}};
static const Color STONE = {255, 236, 216, 255};

static const RoofPicture SQUARE_WINDOWS[] = {
    ROOF_WINDOW_DARK,     ROOF_WINDOW_DARK,    ROOF_WINDOW_DARK, ROOF_WINDOW_DARK,
    ROOF_WINDOW_SHUTTERS, ROOF_WINDOW_FLOWERS, ROOF_WINDOW_LIT,  ROOF_WINDOW_LIT,
    ROOF_WINDOW_CURTAINS, ROOF_WINDOW_FLOWERS, ROOF_WINDOW_DOG,  ROOF_WINDOW_PUP};
static const RoofPicture ARCHED_WINDOWS[] = {ROOF_WINDOW_ARCH,     ROOF_WINDOW_ARCH,
                                             ROOF_WINDOW_ARCH,     ROOF_WINDOW_ARCH,
                                             ROOF_WINDOW_ARCH_LIT, ROOF_WINDOW_PLANT};
static const RoofPicture SHOPS[] = {ROOF_FISH_SHOP, ROOF_CAKE_SHOP};
static const RoofPicture ON_TILES[] = {ROOF_CHIMNEY, ROOF_CHIMNEY, ROOF_STOVEPIPE, ROOF_AERIAL};
static const RoofPicture ON_STONE[] = {ROOF_TANK,  ROOF_WASHING, ROOF_AERIAL,
                                       ROOF_ATTIC, ROOF_DISH,    ROOF_CHIMNEY};

typedef struct Facade {
    float left, roof;
    int bays;
    Color color;
    bool tiled, arched, has_dog;
    Random random;
} Facade;

static float bay_centre(const Facade *facade, int bay) {
    return facade->left + ((float)bay + 0.5f) * BAY_WIDTH;
}

static void draw_standing(DrawList *list, RoofPicture name, float x, float bottom) {
    draw_quad(list, quad_of(&ROOF_ART[name], vec2(x, bottom + ROOF_ART[name].size.y / 2)));
}

static void draw_tinted(DrawList *list, RoofPicture name, Rect place, Color color) {
    Quad quad = quad_of(&ROOF_ART[name], rect_centre(place));
    quad.size = vec2(place.width, place.height);
    quad.color = color;
    draw_quad(list, quad);
}

static void draw_roof(DrawList *list, Facade *facade) {
    Random *random = &facade->random;
    float width = (float)facade->bays * BAY_WIDTH;
    RoofPicture fixture = facade->tiled ? PICK(random, ON_TILES) : PICK(random, ON_STONE);
    float margin = ROOF_ART[fixture].size.x / 2 + EAVES;
    float along = random_between(random, margin, width - margin);
    draw_standing(list, fixture, facade->left + along, facade->roof - 1);

    float height = ROOF_ART[ROOF_SLOPE].size.y;
    Rect place = {facade->left - EAVES, facade->roof + 1 - height, width + 2 * EAVES, height};
    Color color = facade->tiled ? PICK(random, TILES) : STONE;
    draw_tinted(list, facade->tiled ? ROOF_SLOPE : ROOF_CORNICE, place, color);
    for (int bay = 0; bay < facade->bays; bay++) {
        draw_standing(list, facade->tiled ? ROOF_TILES : ROOF_DENTILS, bay_centre(facade, bay),
                      place.y);
    }
}

static void draw_window(DrawList *list, Facade *facade, Vec2 centre) {
    Random *random = &facade->random;
    RoofPicture name = facade->arched ? PICK(random, ARCHED_WINDOWS) : PICK(random, SQUARE_WINDOWS);
    if (name == ROOF_WINDOW_DOG || name == ROOF_WINDOW_PUP) {
        name = facade->has_dog ? ROOF_WINDOW_LIT : name; /* at most one dog to a house */
        facade->has_dog = true;
    }
    draw_quad(list, quad_of(&ROOF_ART[name], centre));
}

static void draw_upper_floors(DrawList *list, Facade *facade) {
    float height = facade->roof - ROOF_DEPTH - GROUND_FLOOR_HEIGHT;
    int floors = (int)(height / FLOOR_HEIGHT);
    float spacing = height / (float)floors;
    for (int floor = 0; floor < floors; floor++) {
        float bottom = GROUND_FLOOR_HEIGHT + (float)floor * spacing;
        float patch = bay_centre(facade, random_below(&facade->random, facade->bays - 1));
        draw_standing(list, ROOF_BRICKS, patch + BAY_WIDTH / 2, bottom - 4);
        for (int bay = 0; bay < facade->bays; bay++) {
            draw_window(list, facade, vec2(bay_centre(facade, bay), bottom + spacing / 2));
        }
    }
}

static void draw_ground_floor(DrawList *list, Facade *facade) {
    int door = random_below(&facade->random, facade->bays);
    for (int bay = 0; bay < facade->bays; bay++) {
        float x = bay_centre(facade, bay);
        bool has_room_for_shop = bay + 1 < facade->bays && bay + 1 != door;
        if (bay == door) {
            draw_standing(list, ROOF_DOOR, x, -1);
        } else if (has_room_for_shop && random_below(&facade->random, 2)) {
            draw_standing(list, PICK(&facade->random, SHOPS), x + BAY_WIDTH / 2, -1);
            bay++;
        } else {
            draw_window(list, facade, vec2(x, GROUND_FLOOR_HEIGHT / 2));
        }
    }
}

static void draw_facade(DrawList *list, Facade facade) {
    facade.tiled = random_below(&facade.random, 2);
    facade.arched = random_below(&facade.random, 3) == 0;
    Rect wall = {facade.left, -CELLAR, (float)facade.bays * BAY_WIDTH,
                 facade.roof - ROOF_DEPTH / 2 + CELLAR};
    draw_tinted(list, ROOF_WALL, wall, facade.color);
    draw_upper_floors(list, &facade);
    draw_ground_floor(list, &facade);
    draw_roof(list, &facade);
}

void terrace_draw(DrawList *list, const House *block, uint64_t art_seed, Rect view) {
    Random random = {art_seed};
    int color = random_below(&random, COUNT_OF(WALLS));
    float left = block->left;
    for (int bays_left = (int)(block->width / BAY_WIDTH); bays_left > 0;) {
        /* A house is two to four bays wide, and never the same colour as its neighbour. */
        int bays = 2 + random_below(&random, 3);
        bays = bays_left <= 4 ? bays_left : int_clamp(bays, 2, bays_left - 2);
        color = (color + 1 + random_below(&random, COUNT_OF(WALLS) - 1)) % COUNT_OF(WALLS);
        Facade facade = {.left = left,
                         .roof = block->roof,
                         .bays = bays,
                         .color = WALLS[color],
                         .random = {random_next(&random)}};
        Rect area = {left, 0, (float)bays * BAY_WIDTH, block->roof};
        if (rects_meet(area, view)) {
            draw_facade(list, facade);
        }
        left += area.width;
        bays_left -= bays;
    }
}
