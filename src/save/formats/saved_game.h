/* The one game that Continue resumes. A Classic game is its replay so far. An Adventure is plain
 * values from the start of a stage, so that stages can be retuned without breaking it. */
#ifndef SAVE_FORMATS_SAVED_GAME_H
#define SAVE_FORMATS_SAVED_GAME_H

#include "save/formats/modes.h"
#include "save/formats/recording.h"

typedef enum Weapon { WEAPON_BONES, WEAPON_LASER, WEAPON_YARN, WEAPON_COUNT } Weapon;

enum { MAX_POWER = 4, MAX_LIVES = 9, MAX_BOMBS = 9, MAX_SCORE = 999999999 };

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
