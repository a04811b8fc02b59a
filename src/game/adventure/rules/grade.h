/* How well a stage went. A game keeps one result for each stage, which make its summary. */
#ifndef GAME_ADVENTURE_RULES_GRADE_H
#define GAME_ADVENTURE_RULES_GRADE_H

#include "game/adventure/rules/score.h"

/* From worst to best. A stage has no grade until it is cleared. */
typedef enum Grade { GRADE_NONE, GRADE_D, GRADE_C, GRADE_B, GRADE_A, GRADE_S, GRADE_COUNT } Grade;

typedef struct StageResult {
    int ticks; /* until it was won or lost; 0 for a stage that was not played */
    int score; /* made in this stage, with all of its bonus */
    int kills, lives_lost;
    Grade grade;
} StageResult;

/* Out of 100 marks, half are for the share of dogs knocked out and half for the share of boss
 * phases beaten untouched. Each life lost costs 10. */
Grade grade_of(const Tally *tally, int lives_lost);

#endif
