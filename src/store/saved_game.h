/* The one game that Continue resumes. A Classic game is its replay so far. An Adventure is plain
 * values from the start of a stage, so that stages can be retuned without breaking it. */
#ifndef STORE_SAVED_GAME_H
#define STORE_SAVED_GAME_H

#include "store/modes.h"
#include "store/recording.h"

typedef enum Weapon { WEAPON_BONES, WEAPON_LASER, WEAPON_YARN, WEAPON_COUNT } Weapon;

enum { MOST_POWER = 4, MOST_LIVES = 9, MOST_BOMBS = 9, MOST_SCORE = 999999999 };

typedef struct Checkpoint {
    int stage; /* from 1 */
    Difficulty difficulty;
    int score;
    int lives; /* spare */
    int bombs;
    Weapon weapon;
    int power; /* from 1 */
} Checkpoint;

typedef struct SavedGame {
    bool waiting;
    ModeId mode;
    Recording recording;   /* Classic */
    Checkpoint checkpoint; /* Adventure */
    int slowest_speed;     /* Adventure; a Classic game's is in its replay */
} SavedGame;

#endif
