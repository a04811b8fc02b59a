/* Classic: the original game, tick for tick. Its rules are fixed, because every stored replay
 * depends on them; docs/faithfulness.md says what must match. */
#ifndef GAME_CLASSIC_CLASSIC_H
#define GAME_CLASSIC_CLASSIC_H

#include "game/classic/commands.h"
#include "game/classic/dog.h"
#include "game/classic/hero.h"
#include "game/core/run.h"

enum { DOG_COUNT = 3, SPARE_LIVES = 3, POINTS_PER_KILL = 200 };

/* Back to front. */
enum { Z_SKY, Z_DOGS, Z_HERO, Z_BONES, Z_TUBES, Z_HUD };

/* A run's state. */
typedef struct Classic {
    Run *run;
    Node *sky;
    Hero hero;
    Dog dogs[DOG_COUNT];
    Shots bones, tubes;
    int lives; /* spare */
    Commands commands;
} Classic;

extern const Mode CLASSIC_MODE;

#endif
