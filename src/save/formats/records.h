/* The ten best scores for each mode and difficulty, and how far the player has come. */
#ifndef SAVE_FORMATS_RECORDS_H
#define SAVE_FORMATS_RECORDS_H

#include "save/formats/settings.h"
#include <stdint.h>

enum { BOARD_SIZE = 10, BOARD_COUNT = 5, DATE_SIZE = sizeof "2026-12-31" };

/* What the game has taught, and so no longer prompts for. */
typedef enum Lesson {
    LESSON_CLASSIC_MOVE = 1 << 0,
    LESSON_ADVENTURE_MOVE = 1 << 1,
    LESSON_FOCUS = 1 << 2,
    LESSON_BOMB = 1 << 3,
    LESSON_JUMP = 1 << 4,
    LESSON_GLIDE = 1 << 5
} Lesson;

typedef struct Record {
    uint32_t id; /* tells one game from another, and names a Classic record's replay; never 0 */
    int score;
    char initials[INITIALS_LENGTH + 1];
    char date[DATE_SIZE];
    int speed;   /* the slowest that the game was played at */
    int how_far; /* Classic: seconds. Adventure: stage, 6 if cleared. Rooftop Run: distance */
} Record;

/* Records are sorted best first. Of two equal scores, the earlier comes first. */
typedef struct Board {
    Record records[BOARD_SIZE];
    int count;
} Board;

typedef struct Progress {
    int adventure_reached; /* 2 x (stage - 1), plus 1 at its boss */
    int best_distance;
    unsigned lessons;
} Progress;

typedef struct Records {
    Board boards[BOARD_COUNT];
    Progress progress;
} Records;

/* Only Adventure has a board for each difficulty. */
int board_index(ModeId mode, Difficulty difficulty);

/* Returns the record's place from 0, or -1 if it is not among the best. One that is there already,
 * with the same id and score, is replaced. */
int board_add(Board *board, const Record *record);

bool board_has(const Board *board, uint32_t id);

/* Adds to `records` all that `after` holds. Where both have a record, the one in `after` wins only
 * if it has changed since `before`: another copy of the game may have given it its initials. */
void records_merge(Records *records, const Records *before, const Records *after);

/* Keeps the greater of each value, and the lessons of both. Returns true if that changed
 * `progress`. */
bool progress_merge(Progress *progress, const Progress *other);

#endif
