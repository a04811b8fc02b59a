/* The cat, Dr. Dog and their things, which more than one mode shows. */
#ifndef GAME_ART_CAST_H
#define GAME_ART_CAST_H

#include <meowstar/node.h>

enum {
    CAST_CAT_1,
    CAST_CAT_2,
    CAST_CAT_3,
    CAST_TAIL,
    CAST_PAW_LEFT,
    CAST_PAW_RIGHT,
    CAST_LIFE,
    CAST_DOG_1,
    CAST_DOG_2,
    CAST_BONE,
    CAST_TUBE,
    CAST_BOOM_1,
    CAST_BOOM_2,
    CAST_BOOM_3,
    CAST_BOOM_4,
    CAST_BOOM_5,
    CAST_SCORE,
    CAST_DIGIT_0,
    CAST_DIGIT_1,
    CAST_DIGIT_2,
    CAST_DIGIT_3,
    CAST_DIGIT_4,
    CAST_DIGIT_5,
    CAST_DIGIT_6,
    CAST_DIGIT_7,
    CAST_DIGIT_8,
    CAST_DIGIT_9,
    CAST_COUNT
};

extern const Picture CAST_ART[CAST_COUNT];
extern const Sheet CAST_SHEET;

#define CAST_FRAME_SECONDS 0.1f

enum { BOOM_FRAME_COUNT = 5 };
extern const Picture *const BOOM_FRAMES[BOOM_FRAME_COUNT];
extern const Picture *const DIGIT_PICTURES[10];

/* The flying cat, seen from behind: five nodes and two actions. `node` is at its centre. */
typedef struct CatFigure {
    Node *node, *body, *tail, *left_paw, *right_paw;
} CatFigure;

CatFigure cat_figure_add(Node *parent, int z, Vec2 position);

/* Flips the paw on the side that the cat is heading for: -1 is left, 1 right and 0 neither. */
void cat_figure_lean(const CatFigure *cat, int side);

#endif
