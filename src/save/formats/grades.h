/* The grades and medals that Adventure's rules give, and the records keep. */
#ifndef SAVE_FORMATS_GRADES_H
#define SAVE_FORMATS_GRADES_H

#include <stdbool.h>

/* From worst to best. A stage has no grade until it is cleared. */
typedef enum Grade { GRADE_NONE, GRADE_D, GRADE_C, GRADE_B, GRADE_A, GRADE_S, GRADE_COUNT } Grade;

typedef enum Medal { MEDAL_NO_LOSS, MEDAL_DOGS, MEDAL_CHAIN, MEDAL_KITTEN, MEDAL_COUNT } Medal;

/* In a set of medals, bit n is Medal n. */
static inline bool medals_have(unsigned medals, Medal medal) {
    return medals >> medal & 1;
}

#endif
