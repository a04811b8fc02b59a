/* A stage is constant data: scenery, music, and a table of waves in order of time. A boss is a
 * line of that table too, and the table's clock stands still while one is on the screen. */
#ifndef GAME_ADVENTURE_STAGE_H
#define GAME_ADVENTURE_STAGE_H

#include "game/adventure/boss.h"
#include "game/adventure/scenery.h"
#include "game/core/sounds.h"

/* Lanes are numbered 1 to 7 from the left, and 4 is the middle. */
#define LANE_WIDTH 40.0f

/* Sets an enemy moving. It starts just above its lane; see routes.h. */
typedef void Route(Enemy *enemy, float height);

typedef struct Wave {
    float at; /* seconds */
    const EnemyKind *enemy;
    int count;
    float every; /* seconds between them */
    float lane;
    Route *route;

    float step;      /* lanes from each to the next */
    bool mirrored;   /* its mirror image comes too */
    float height;    /* where its route stops or crosses, if not the usual */
    const Gun *guns; /* in place of the kind's own */
    Gift gift;       /* carried by the last of them */
    Difficulty from; /* the easiest that has this wave */

    const BossKind *boss; /* in place of all the above */
} Wave;

typedef struct Stage {
    const char *name;
    const Sheet *sheet;
    Music music, boss_music;
    Scenery scenery;
    const Wave *waves; /* the last is the boss */
    int wave_count;
} Stage;

extern const Stage *const STAGES[ADVENTURE_STAGES];

/* Sends whatever is due, and moves the clock on. */
void stage_tick(Battle *battle);

static inline const Wave *stage_last_wave(const Stage *stage) {
    return &stage->waves[stage->wave_count - 1];
}

#endif
