/* The pools of bones and test tubes. A shot is in flight while it is visible. It goes idle when
 * it arrives and only then: a hit does not stop it. With none idle, none is fired. */
#ifndef GAME_CLASSIC_SHOTS_H
#define GAME_CLASSIC_SHOTS_H

#include <meowstar/node.h>

enum { BONE_COUNT = 5, TUBE_COUNT = 10 };

#define SHOT_SPEED 150.0f /* points a second */

typedef struct Shots {
    Node *nodes[TUBE_COUNT];
    int count;
} Shots;

void bones_init(Shots *bones, Node *parent, int z);
void tubes_init(Shots *tubes, Node *parent, int z);

/* False if none was idle. */
bool bones_fire(const Shots *bones, Vec2 from);
void tubes_drop(const Shots *tubes, Vec2 from);

Box shot_box(const Node *shot);
bool shots_hit(const Shots *shots, Box target);

#endif
