/* For rules that are timed by actions and timers: adds how far a node's have got to a hash. */
#ifndef ENGINE_TASK_HASH_H
#define ENGINE_TASK_HASH_H

#include "engine/hash.h"
#include <meowstar/node.h>

void hash_actions(Hash *hash, const Node *node);
void hash_timers(Hash *hash, const Node *node);

#endif
