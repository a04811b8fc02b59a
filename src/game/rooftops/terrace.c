#include "game/rooftops/terrace.h"

#include "engine/memory.h"
#include "game/rooftops/art.h"
#include "game/rooftops/course.h"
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

typedef struct Front {
    float left, roof;
    int bays;
    Color color;
    bool tiled, arched, has_dog;
    Random random;
} Front;

static float bay_centre(const Front *front, int bay) {
    return front->left + ((float)bay + 0.5f) * BAY_WIDTH;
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

static void draw_roof(DrawList *list, Front *front) {
    Random *random = &front->random;
    float width = (float)front->bays * BAY_WIDTH;
    RoofPicture fixture = front->tiled ? PICK(random, ON_TILES) : PICK(random, ON_STONE);
    float margin = ROOF_ART[fixture].size.x / 2 + EAVES;
    float along = random_between(random, margin, width - margin);
    draw_standing(list, fixture, front->left + along, front->roof - 1);

    float height = ROOF_ART[ROOF_SLOPE].size.y;
    Rect place = {front->left - EAVES, front->roof + 1 - height, width + 2 * EAVES, height};
    Color color = front->tiled ? PICK(random, TILES) : STONE;
    draw_tinted(list, front->tiled ? ROOF_SLOPE : ROOF_CORNICE, place, color);
    for (int bay = 0; bay < front->bays; bay++) {
        draw_standing(list, front->tiled ? ROOF_TILES : ROOF_DENTILS, bay_centre(front, bay),
                      place.y);
    }
}

static void draw_window(DrawList *list, Front *front, Vec2 centre) {
    Random *random = &front->random;
    RoofPicture name = front->arched ? PICK(random, ARCHED_WINDOWS) : PICK(random, SQUARE_WINDOWS);
    if (name == ROOF_WINDOW_DOG || name == ROOF_WINDOW_PUP) {
        name = front->has_dog ? ROOF_WINDOW_LIT : name; /* one to a house keeps them a treat */
        front->has_dog = true;
    }
    draw_quad(list, quad_of(&ROOF_ART[name], centre));
}

static void draw_upper_floors(DrawList *list, Front *front) {
    float height = front->roof - ROOF_DEPTH - GROUND_FLOOR_HEIGHT;
    int floors = (int)(height / FLOOR_HEIGHT);
    float spacing = height / (float)floors;
    for (int floor = 0; floor < floors; floor++) {
        float bottom = GROUND_FLOOR_HEIGHT + (float)floor * spacing;
        float patch = bay_centre(front, random_below(&front->random, front->bays - 1));
        draw_standing(list, ROOF_BRICKS, patch + BAY_WIDTH / 2, bottom - 4);
        for (int bay = 0; bay < front->bays; bay++) {
            draw_window(list, front, vec2(bay_centre(front, bay), bottom + spacing / 2));
        }
    }
}

static void draw_ground_floor(DrawList *list, Front *front) {
    int door = random_below(&front->random, front->bays);
    for (int bay = 0; bay < front->bays; bay++) {
        float x = bay_centre(front, bay);
        bool has_room_for_shop = bay + 1 < front->bays && bay + 1 != door;
        if (bay == door) {
            draw_standing(list, ROOF_DOOR, x, -1);
        } else if (has_room_for_shop && random_below(&front->random, 2)) {
            draw_standing(list, PICK(&front->random, SHOPS), x + BAY_WIDTH / 2, -1);
            bay++;
        } else {
            draw_window(list, front, vec2(x, GROUND_FLOOR_HEIGHT / 2));
        }
    }
}

static void draw_front(DrawList *list, Front front) {
    front.tiled = random_below(&front.random, 2);
    front.arched = random_below(&front.random, 3) == 0;
    Rect wall = {front.left, -CELLAR, (float)front.bays * BAY_WIDTH,
                 front.roof - ROOF_DEPTH / 2 + CELLAR};
    draw_tinted(list, ROOF_WALL, wall, front.color);
    draw_upper_floors(list, &front);
    draw_ground_floor(list, &front);
    draw_roof(list, &front);
}

void terrace_draw(DrawList *list, const House *block, uint64_t look, Rect view) {
    Random random = {look};
    int color = random_below(&random, COUNT_OF(WALLS));
    float left = block->left;
    for (int bays_left = (int)(block->width / BAY_WIDTH); bays_left > 0;) {
        /* Two to four bays, never leaving one over, and never the colour of next door. */
        int bays = 2 + random_below(&random, 3);
        bays = bays_left <= 4 ? bays_left : int_clamp(bays, 2, bays_left - 2);
        color = (color + 1 + random_below(&random, COUNT_OF(WALLS) - 1)) % COUNT_OF(WALLS);
        Front front = {left, block->roof, bays, WALLS[color], .random = {random_next(&random)}};
        Rect area = {left, 0, (float)bays * BAY_WIDTH, block->roof};
        if (rects_meet(area, view)) {
            draw_front(list, front);
        }
        left += area.width;
        bays_left -= bays;
    }
}
