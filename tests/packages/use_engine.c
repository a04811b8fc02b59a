/* A program that has only the installed engine to build on. */
#include <meowstar/action.h>
#include <meowstar/world.h>

int main(void) {
    World *world = world_create((WorldSize){.nodes = 2, .actions = 2, .timers = 1}, NULL);
    Node *node = node_add(world_root(world), 0);
    node_run(node, MOVE_TO(0.5f, 100, 0));
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        world_tick(world, NULL);
    }
    bool arrived = node->position.x > 99;
    world_destroy(world);
    return arrived ? 0 : 1;
}
