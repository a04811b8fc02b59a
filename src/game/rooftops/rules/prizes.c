#include "game/rooftops/rules/prizes.h"

#include "engine/memory.h"

#define POWER_UP_SIDE 30.0f
#define FLOCK_SIZE ((Vec2){76, 40})

enum { TICKS_FOR_EACH_FISH = 12, LEAST_FISH = 3, MOST_FISH_IN_AN_ARC = 9, FISH_ON_A_PLANK = 6 };

static const ThingKind POWER_UPS[] = {THING_MAGNET, THING_CATNIP, THING_BALLOON};

static void add_fish(Block *block, Vec2 feet) {
    block->fish[block->fish_count++] = (Fish){.position = {feet.x, feet.y + CAT_HEIGHT / 2}};
}

/* The row starts where a cat that jumps onto the plank comes down. */
static void lay_along_plank(Block *block, Rect plank) {
    for (int i = 0; i < FISH_ON_A_PLANK; i++) {
        float share = float_lerp(0.4f, 0.98f, (float)i / (FISH_ON_A_PLANK - 1));
        add_fish(block, vec2(plank.x + share * plank.width, plank.y + plank.height));
    }
}

void prizes_lay_fish(Block *block, const Flight *flight) {
    bool is_fork = block->crossing.kind == CROSSING_FORK;
    int count = int_clamp(flight->ticks / TICKS_FOR_EACH_FISH, LEAST_FISH, MOST_FISH_IN_AN_ARC);
    count = is_fork ? MAX_FISH - FISH_ON_A_PLANK - 1 : count;
    for (int i = 0; i < count; i++) {
        add_fish(block, flight->points[(flight->ticks - 1) * (i + 1) / (count + !is_fork)]);
    }
    if (is_fork) {
        lay_along_plank(block, block->things[1].area);
    }
}

/* On a high way it waits past the last fish. Over a gap it takes the place of the fish. */
bool prizes_add_power_up(Block *block, int number) {
    Vec2 centre;
    if (block->crossing.kind == CROSSING_FORK) {
        centre = vec2_add(block->fish[block->fish_count - 1].position, vec2(POWER_UP_SIDE, 0));
    } else if (block->crossing.kind == CROSSING_GAP) {
        centre = block->fish[block->fish_count / 2].position;
        block->fish_count = 0;
    } else {
        return false;
    }
    Rect area = rect_from_box((Box){centre, vec2(POWER_UP_SIDE / 2, POWER_UP_SIDE / 2)});
    block_add_thing(block, (Thing){.kind = POWER_UPS[number % COUNT_OF(POWER_UPS)], .area = area});
    return true;
}

void prizes_add_pigeons(Block *block, float landing) {
    float x = float_clamp(landing, 0, block->house.width - FLOCK_SIZE.x - 2 * BAY_WIDTH);
    Rect area = {x - block->house.width, block->house.roof, FLOCK_SIZE.x, FLOCK_SIZE.y};
    block_add_thing(block, (Thing){.kind = THING_PIGEONS, .area = area});
}
