/* The best that has been done in each of Adventure's stages, on each difficulty. In the records,
 * each that has anything in it is one line:
 *
 *     stage 2 normal 123450 A 4 no-loss kitten
 */
#ifndef SAVE_FORMATS_STAGE_BESTS_H
#define SAVE_FORMATS_STAGE_BESTS_H

#include "save/formats/grades.h"
#include "save/formats/modes.h"
#include "save/formats/text.h"
#include "save/formats/text_buffer.h"

typedef struct StageBest {
    int score; /* made in the stage, by a game that cleared it */
    Grade grade;
    int boss_phase;  /* the furthest reached, from 1; 0 if none */
    unsigned medals; /* bit n is Medal n */
} StageBest;

typedef struct StageBests {
    StageBest of[ADVENTURE_STAGES][DIFFICULTY_COUNT];
} StageBests;

extern const char *const GRADE_LETTERS[GRADE_COUNT];

int stage_bests_count_medals(const StageBests *bests);

/* Keeps the best of each value, and every medal. Returns true if that changed `bests`. */
bool stage_bests_merge(StageBests *bests, const StageBests *other);

bool stage_bests_own_line(const Line *line);
bool stage_bests_read_line(const Line *line, StageBests *bests, Problem *problem);
void stage_bests_write(const StageBests *bests, TextBuffer *out);

#endif
