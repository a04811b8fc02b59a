/* The pictures of the cards, and those that the story and the bosses' falls share with them. */
#ifndef GAME_ADVENTURE_VIEW_CARD_ART_H
#define GAME_ADVENTURE_VIEW_CARD_ART_H

#include "game/adventure/rules/grade.h"
#include <meowstar/picture.h>

enum {
    CARD_FISH,
    CARD_RAYS,
    CARD_GRADES, /* one for each, from GRADE_D */
    CARD_SMALL_GRADES = CARD_GRADES + GRADE_COUNT - GRADE_D,
    CARD_PICTURE_COUNT = CARD_SMALL_GRADES + GRADE_COUNT - GRADE_D
};

extern const Picture CARD_ART[CARD_PICTURE_COUNT];
extern const Sheet CARD_SHEET;

/* `first` is CARD_GRADES or CARD_SMALL_GRADES. */
static inline const Picture *grade_picture(int first, Grade grade) {
    return &CARD_ART[first + (int)grade - GRADE_D];
}

/* The stolen fish come in several colours. This is the tint for the `n`th. */
Color fish_color(int n);

#endif
