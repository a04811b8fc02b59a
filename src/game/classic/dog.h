/* Dr. Dog: flies down his lane by a random path, drops test tubes, and comes back at the top when
 * the path ends or he has exploded. */
#ifndef GAME_CLASSIC_DOG_H
#define GAME_CLASSIC_DOG_H

#include "game/classic/shots.h"
#include <meowstar/random.h>

typedef struct Dog {
    Node *node, *body, *boom;
    const ShotPool *tubes;
    Random paths; /* his own, so that one dog's death never changes another's path */
    float lane_x;
    bool alive;
} Dog;

/* Lanes are 1 to 3. */
void dog_init(Dog *dog, Node *parent, int z, int lane, uint32_t seed, const ShotPool *tubes);

void dog_kill(Dog *dog);
Box dog_box(const Dog *dog);

#endif
