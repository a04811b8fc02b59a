/* The one game that Continue resumes. A Classic game is its replay so far. An Adventure is plain
 * values from the start of a stage, so that stages can be retuned without breaking it. */
#ifndef SAVE_FORMATS_SAVED_GAME_H
#define SAVE_FORMATS_SAVED_GAME_H

#include "save/formats/checkpoint.h"
#include "save/formats/recording.h"

typedef struct SavedGame {
    bool waiting;
    ModeId mode;
    Recording recording;   /* Classic */
    Checkpoint checkpoint; /* Adventure */
    int slowest_speed;     /* Adventure; a Classic game's is in its replay */
} SavedGame;

#endif
