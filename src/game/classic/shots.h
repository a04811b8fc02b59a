/* The pools of bones and test tubes. A shot is in flight while it is visible. It goes idle when
 * it arrives and only then: a hit does not stop it. An empty pool fires nothing. */
#ifndef GAME_CLASSIC_SHOTS_H
#define GAME_CLASSIC_SHOTS_H

#include <meowstar/node.h>

enum { BONE_COUNT = 5, TUBE_COUNT = 10 };

#define SHOT_SPEED 150.0f /* points a second */

typedef struct ShotPool {
    Node *nodes[TUBE_COUNT];
    int count;
} ShotPool;

void bones_init(ShotPool *bones, Node *parent, int z);
void tubes_init(ShotPool *tubes, Node *parent, int z);

/* Returns false if every bone is already in flight. */
bool bones_fire(const ShotPool *bones, Vec2 from);
void tubes_drop(const ShotPool *tubes, Vec2 from);

Box shot_box(const Node *shot);
bool shots_hit(const ShotPool *shots, Box target);

#endif
