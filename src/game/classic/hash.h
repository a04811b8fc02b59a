#ifndef GAME_CLASSIC_HASH_H
#define GAME_CLASSIC_HASH_H

#include "game/core/run.h"

/* A hash of all the state that Classic's rules depend on. */
uint64_t classic_hash(const Run *run);

#endif
