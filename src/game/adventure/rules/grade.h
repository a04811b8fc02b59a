/* How well a stage went. A game keeps one result for each stage, which make its summary. */
#ifndef GAME_ADVENTURE_RULES_GRADE_H
#define GAME_ADVENTURE_RULES_GRADE_H

#include "game/adventure/rules/score.h"
#include "save/formats/modes.h"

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
