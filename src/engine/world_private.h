/* The inside of a world, for the engine's own files. */
#ifndef ENGINE_WORLD_PRIVATE_H
#define ENGINE_WORLD_PRIVATE_H

#include "engine/task_list.h"
#include <meowstar/world.h>

struct World {
    Node *nodes; /* the first is the root */
    int nodes_used, node_capacity;
    Node *free_nodes, *removed_nodes; /* linked by next_sibling */
    TaskList actions, timers;
};

Node *world_take_node(World *world);

void actions_init(TaskList *actions, int capacity);
void actions_step(TaskList *actions);
void timers_init(TaskList *timers, int capacity);
void timers_step(TaskList *timers);

#endif
