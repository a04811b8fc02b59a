/* One game of Rooftop Run. The cat and the course are the rules; the rest only shows them. Every
 * node's owner is this. */
#ifndef GAME_ROOFTOPS_STATE_H
#define GAME_ROOFTOPS_STATE_H

#include "game/core/run.h"
#include "game/rooftops/backdrop.h"
#include "game/rooftops/course.h"
#include "game/rooftops/effects.h"
#include "game/rooftops/figure.h"

enum { FISH_SCORE = 10 };

typedef struct Rooftops {
    Run *run;
    Cat cat;
    Course course;
    unsigned held; /* whatever is holding the one button down */
    bool pressed;  /* since the last tick */
    int fish_eaten;
    int best_before; /* metres, before this run; 0 if there was none */
    bool is_past_best;
    int ticks_since_over;

    Node *stage;  /* all that shakes and slides: the street, the cat and the effects */
    Node *street; /* its space is the course's */
    Node *signs;  /* the same space, for words, which are drawn last */
    Backdrop backdrop;
    Figure figure;
    Effects effects;
} Rooftops;

#endif
