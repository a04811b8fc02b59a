/* What happened in one tick of the rules, for the view to show. */
#ifndef GAME_ROOFTOPS_RULES_EVENTS_H
#define GAME_ROOFTOPS_RULES_EVENTS_H

#include "game/rooftops/rules/cat.h"

/* What a run counts. Missions are set in these. */
typedef enum Feat {
    FEAT_METRES,
    FEAT_SCORE,
    FEAT_DISTRICTS, /* borders crossed */
    FEAT_FISH,
    FEAT_ARCS, /* whole arcs of fish */
    FEAT_CLEAN_LANDINGS,
    FEAT_LONGEST_CHAIN,
    FEAT_LATE_JUMPS,
    FEAT_GLIDES,
    FEAT_DOG_BOUNCES,
    FEAT_CRATE_BOUNCES,
    FEAT_STUMBLES,
    FEAT_BOWLED_OVER,
    FEAT_FLOCKS,
    FEAT_HIGH_WAYS,
    FEAT_AWNINGS,
    FEAT_UPDRAUGHTS,
    FEAT_GIRDERS,
    FEAT_SIGNALS,
    FEAT_BRIDGES,
    FEAT_LINES,
    FEAT_MAGNETS,
    FEAT_CATNIP,
    FEAT_BALLOONS,
    FEAT_RESCUES,
    FEAT_COUNT
} Feat;

/* One more of a feat. */
typedef struct FeatEvent {
    Feat feat;
    Vec2 place; /* in the same coordinates as the houses */
    int points; /* that it scored as a link of the chain, or 0 */
} FeatEvent;

enum { MAX_FEAT_EVENTS = 16 };

typedef struct RoofEvents {
    CatEvents cat;
    float origin_shift; /* what course_advance returned */
    FeatEvent feats[MAX_FEAT_EVENTS];
    int feat_count;
    bool ended;
} RoofEvents;

#endif
