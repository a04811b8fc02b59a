/* One game of Rooftop Run, as plain data. It depends only on its seed and on the button. Each tick
 * returns what happened, which the view turns into effects and sounds. */
#ifndef GAME_ROOFTOPS_RULES_RULES_H
#define GAME_ROOFTOPS_RULES_RULES_H

#include "game/rooftops/rules/course.h"

enum { FISH_SCORE = 10 };

typedef struct RoofRules {
    RoofCat cat;
    Course course;
    int fish_eaten;
    int distance; /* metres */
    int score;
    int best_before; /* the best distance of earlier runs, or 0; it does not affect play */
    bool is_past_best;
    bool over;
} RoofRules;

typedef struct RoofEvents {
    CatEvents cat;
    float origin_shift;             /* what course_advance returned */
    float scrolled;                 /* how far the street moved to the left */
    Vec2 fish_places[2 * MAX_FISH]; /* where on the screen each fish was eaten */
    int fish_count;
    bool passed_best;
    bool fell; /* the run ended without a crash */
} RoofEvents;

void roof_rules_init(RoofRules *rules, uint32_t seed, int best_before);

/* Plays one tick. Once the game is over, nothing happens. */
RoofEvents roof_rules_tick(RoofRules *rules, CatButton button);

#endif
