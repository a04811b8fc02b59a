/* What an Adventure carries from one stage into the next. */
#ifndef SAVE_FORMATS_CHECKPOINT_H
#define SAVE_FORMATS_CHECKPOINT_H

#include "save/formats/modes.h"

enum { MAX_PLAYERS = 2 };
enum { MAX_POWER = 4, MAX_LIVES = 9, MAX_BOMBS = 9, MAX_SCORE = 999999999 };
enum { MAX_BOSS_PHASES = 5 };

typedef struct Checkpoint {
    int stage; /* from 1 */
    Difficulty difficulty;
    int score;
    int lives; /* spare ones */
    int bombs;
    Weapon weapon;
    int power; /* from 1 */
} Checkpoint;

#endif
