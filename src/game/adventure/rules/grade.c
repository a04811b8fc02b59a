#include "game/adventure/rules/grade.h"

enum { MARKS_FOR_DOGS = 50, MARKS_FOR_PHASES = 50, MARKS_PER_LIFE = 10 };

static const int LEAST_MARKS[GRADE_COUNT] = {
    [GRADE_C] = 25, [GRADE_B] = 50, [GRADE_A] = 75, [GRADE_S] = 92};

/* Practice at a boss may send no dogs, and then none got away. */
static int share_of(int marks, int done, int possible) {
    return done < possible ? marks * done / possible : marks;
}

Grade grade_of(const Tally *tally, int lives_lost) {
    int marks = share_of(MARKS_FOR_DOGS, tally->kills, tally->dogs) +
                share_of(MARKS_FOR_PHASES, tally->flawless_phases, tally->phases) -
                MARKS_PER_LIFE * lives_lost;
    Grade grade = GRADE_S;
    while (grade > GRADE_D && marks < LEAST_MARKS[grade]) {
        grade--;
    }
    return grade;
}
