#include "game/rooftops/rules/block.h"

#include <assert.h>

/* A dog waits this far along its roof until the cat is near. */
#define DOG_RUN_UP 56.0f

void block_add_thing(Block *block, Thing thing) {
    assert(block->thing_count < MAX_THINGS);
    block->things[block->thing_count++] = thing;
}

Rect block_thing_area(const Block *block, const Thing *thing, float cat_x) {
    float still_to_come = street_round(thing->drift * (block_edge(block) - cat_x));
    if (thing->kind == THING_DOG) {
        still_to_come = float_clamp(still_to_come, -DOG_RUN_UP, DOG_RUN_UP);
    }
    Rect area = thing->area;
    area.x += block_edge(block) + still_to_come;
    return area;
}

/* Both terms are exact in a float, so the cat's feet stay exactly on the girder. */
float girder_sink(int ticks) {
    return (float)ticks / 4 + (float)(ticks * ticks) / 256;
}

const Block *stretch_block_at(Stretch stretch, float x) {
    int i = stretch.count - 1;
    while (i > 0 && stretch.blocks[i].house.left > x) {
        i--;
    }
    return &stretch.blocks[i];
}
