#include "game/rooftops/view/terrace.h"

#include "engine/memory.h"
#include "game/rooftops/art/common.h"
#include <meowstar/random.h>

/* Points. */
#define EAVES 2.0f
#define ROOF_DEPTH 24.0f
#define FLOOR_HEIGHT 35.0f
#define GROUND_FLOOR_HEIGHT 46.0f
#define CELLAR 8.0f /* below the window, for when the view shakes */
#define CLEAR_OF_EDGE                                                                              \
    110.0f /* no fixture is this near a crossing, to be taken for a part of it                     \
            */

#define PICK(random, array) ((array)[random_below(random, COUNT_OF(array))])

enum { WINDOWS_FOR_EACH_RARE_ONE = 7 };

typedef struct Facade {
    const Architecture *parts;
    float left, roof;
    int bays;
    Color color;
    int window_style;
    bool has_fixture, has_rare_window;
    Random random;
} Facade;

static float bay_centre(const Facade *facade, int bay) {
    return facade->left + ((float)bay + 0.5f) * BAY_WIDTH;
}

static void draw_roof(DrawList *list, Facade *facade) {
    const Architecture *parts = facade->parts;
    Random *random = &facade->random;
    float width = (float)facade->bays * BAY_WIDTH;
    const Picture *fixture = PICK(random, parts->fixtures);
    if (fixture && facade->has_fixture) {
        float margin = fixture->size.x / 2 + EAVES;
        float along = random_between(random, margin, width - margin);
        draw_standing(list, fixture, vec2(facade->left + along, facade->roof - 1));
    }

    int style = random_below(random, COUNT_OF(parts->roofs));
    float height = parts->roofs[style].cap->size.y;
    Rect place = {facade->left - EAVES, facade->roof + 1 - height, width + 2 * EAVES, height};
    draw_stretched(list, parts->roofs[style].cap, place, PICK(random, parts->roofs[style].colors));
    for (int bay = 0; bay < facade->bays; bay++) {
        draw_standing(list, parts->roofs[style].trim, vec2(bay_centre(facade, bay), place.y));
    }
}

static void draw_window(DrawList *list, Facade *facade, Vec2 centre) {
    Random *random = &facade->random;
    const Picture *window = PICK(random, facade->parts->windows[facade->window_style]);
    if (!facade->has_rare_window && random_below(random, WINDOWS_FOR_EACH_RARE_ONE) == 0) {
        window = PICK(random, facade->parts->rare_windows);
        facade->has_rare_window = true;
    }
    draw_quad(list, quad_of(window, centre));
}

static void draw_upper_floors(DrawList *list, Facade *facade) {
    const Architecture *parts = facade->parts;
    float height = facade->roof - ROOF_DEPTH - GROUND_FLOOR_HEIGHT;
    int floors = (int)(height / FLOOR_HEIGHT);
    for (int floor = 0; floor < floors; floor++) {
        float spacing = height / (float)floors;
        float bottom = GROUND_FLOOR_HEIGHT + (float)floor * spacing;
        for (int bay = 0; bay < facade->bays; bay++) {
            draw_window(list, facade, vec2(bay_centre(facade, bay), bottom + spacing / 2));
            if (parts->band && floor % 2 == 1) {
                draw_quad(list, quad_of(parts->band, vec2(bay_centre(facade, bay), bottom - 1)));
            }
        }
        if (parts->patch) {
            float x = bay_centre(facade, random_below(&facade->random, facade->bays - 1));
            draw_standing(list, parts->patch, vec2(x + BAY_WIDTH / 2, bottom - 4));
        }
    }
}

static void draw_ground_floor(DrawList *list, Facade *facade) {
    int door = random_below(&facade->random, facade->bays);
    for (int bay = 0; bay < facade->bays; bay++) {
        float x = bay_centre(facade, bay);
        bool has_room_for_shop = bay + 1 < facade->bays && bay + 1 != door;
        if (bay == door) {
            draw_standing(list, facade->parts->door, vec2(x, -1));
        } else if (has_room_for_shop && random_below(&facade->random, 3) > 0) {
            draw_standing(list, PICK(&facade->random, facade->parts->shops),
                          vec2(x + BAY_WIDTH / 2, -1));
            bay++;
        } else {
            draw_window(list, facade, vec2(x, GROUND_FLOOR_HEIGHT / 2));
        }
    }
}

static void draw_facade(DrawList *list, Facade facade) {
    facade.window_style = random_below(&facade.random, 3) == 0;
    Rect wall = {facade.left, -CELLAR, (float)facade.bays * BAY_WIDTH,
                 facade.roof - ROOF_DEPTH / 3 + CELLAR};
    draw_stretched(list, facade.parts->wall, wall, facade.color);
    draw_upper_floors(list, &facade);
    draw_ground_floor(list, &facade);
    draw_roof(list, &facade);
}

static int count_colors(const Architecture *parts) {
    int count = 2;
    while (count < MAX_CHOICES && parts->wall_colors[count].opacity > 0) {
        count++;
    }
    return count;
}

void terrace_draw(DrawList *list, const Block *block, const Architecture *parts, Rect view) {
    Random random = {block->art_seed};
    int colors = count_colors(parts);
    int color = random_below(&random, colors);
    Rect area = {block->house.left, 0, 0, block->house.roof};
    for (int bays_left = (int)(block->house.width / BAY_WIDTH); bays_left > 0;) {
        /* A house is at least two bays wide, and never the same colour as its neighbour. */
        int bays =
            parts->least_bays + random_below(&random, parts->most_bays - parts->least_bays + 1);
        bays = bays_left <= parts->most_bays ? bays_left : int_clamp(bays, 2, bays_left - 2);
        color = (color + 1 + random_below(&random, colors - 1)) % colors;
        area.width = (float)bays * BAY_WIDTH;
        Facade facade = {.parts = parts,
                         .left = area.x,
                         .roof = area.height,
                         .bays = bays,
                         .color = parts->wall_colors[color],
                         .has_fixture = area.x + area.width / 2 < block_edge(block) - CLEAR_OF_EDGE,
                         .random = {random_next(&random)}};
        if (rects_meet(area, view)) {
            draw_facade(list, facade);
        }
        area.x += area.width;
        bays_left -= bays;
    }
}
