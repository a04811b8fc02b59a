/* The pictures of the cards, and those that the story and the bosses' falls share with them. */
#ifndef GAME_ADVENTURE_VIEW_CARD_ART_H
#define GAME_ADVENTURE_VIEW_CARD_ART_H

#include "game/adventure/rules/grade.h"
#include <meowstar/picture.h>

enum {
    CARD_FISH,
    CARD_RAYS,
    CARD_GRADES, /* one for each, from GRADE_D */
    CARD_PICTURE_COUNT = CARD_GRADES + GRADE_COUNT - GRADE_D
};

extern const Picture CARD_ART[CARD_PICTURE_COUNT];
extern const Sheet CARD_SHEET;

/* The stolen fish come in several colours. This is the tint for the `n`th. */
Color fish_color(int n);

#endif
