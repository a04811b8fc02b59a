/* One game of Rooftop Run, as plain data. It depends only on its seed and on the button. Each tick
 * returns what happened, which the view turns into effects and sounds. */
#ifndef GAME_ROOFTOPS_RULES_RULES_H
#define GAME_ROOFTOPS_RULES_RULES_H

#include "game/rooftops/rules/course.h"
#include "game/rooftops/rules/score.h"

#define FISH_RADIUS 13.0f

enum { POWER_UP_LASTS_TICKS = 600 };

typedef enum Ending {
    ENDING_NONE,
    ENDING_FALL,
    ENDING_SHORT, /* against the far side of a gap */
    ENDING_WALL,
    ENDING_DOG,
    ENDING_SIGNAL,
    ENDING_BRIDGE,
    ENDING_LEFT_BEHIND,
    ENDING_COUNT
} Ending;

typedef struct RoofRules {
    int ticks; /* it goes on after the end, for the view's sake */
    RoofCat cat;
    Course course;
    RoofScore score;
    int block; /* the number of the furthest that the cat has stood on */
    int magnet_ticks;
    bool has_balloon;
    int rescue_block; /* the number of the block that the balloon is carrying the cat to, or 0 */
    int rescued_to;   /* the same, for the last rescue that has ended */
    Ending ending;
} RoofRules;

void roof_rules_init(RoofRules *rules, uint32_t seed);

/* Plays one tick. Once the game is over, nothing happens. */
RoofEvents roof_rules_tick(RoofRules *rules, CatButton button);

/* Two games with one hash are, all but certainly, in one state. */
uint64_t roof_rules_hash(const RoofRules *rules);

static inline DistrictId roof_rules_district(const RoofRules *rules) {
    return (DistrictId)(rules->score.feats[FEAT_DISTRICTS] % DISTRICT_COUNT);
}

#endif
