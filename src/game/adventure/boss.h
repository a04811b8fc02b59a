/* Bosses and mid-bosses. One arrives, then for each phase winds up and attacks until the phase's
 * health or time runs out. It can be hurt only while it attacks. A mid-boss is a boss with no
 * portrait: it has no name card, and the stage goes on after it. */
#ifndef GAME_ADVENTURE_BOSS_H
#define GAME_ADVENTURE_BOSS_H

#include "game/adventure/enemy.h"

#define BOSS_HOME ((Vec2){CENTRE_X, 362})

enum { MAX_BOSS_PARTS = 10, BOSS_TRAIL_LENGTH = 80, BOSS_CARD_TICKS = 190, WIND_UP_TICKS = 72 };

typedef enum PartMotion {
    PART_STILL,
    PART_SPINS, /* `amount` degrees a second */
    PART_SWAYS, /* `amount` degrees each way */
    PART_PUFFS,
    PART_AIMS, /* at the cat */
    PART_HEAD  /* nods; the next two pictures in its table are its angry and hurt faces */
} PartMotion;

/* One picture of a boss's figure. */
typedef struct BossPart {
    const Picture *picture;
    Vec2 offset, pivot;
    PartMotion motion;
    float amount;
    float lean; /* degrees, at rest */
} BossPart;

typedef struct Phase {
    const char *name;
    float health; /* on Normal */
    float seconds;
    float sway, sway_seconds; /* how far to each side the boss drifts, and how slowly */
    const Gun *guns;
    void (*begin)(Enemy *boss);          /* as the wind-up starts; may be NULL */
    void (*act)(Enemy *boss, int clock); /* on each tick of the attack; may be NULL */
} Phase;

typedef struct BossKind {
    const char *name, *title;
    const Picture *portrait;
    const EnemyKind *body; /* with a `share` of 1 */
    const BossPart *parts; /* back to front */
    int part_count;
    const Phase *const *phases; /* ends with NULL */
    Gift gift;
} BossKind;

#define PHASES(...) ((const Phase *const[]){__VA_ARGS__, NULL})

typedef enum BossState { BOSS_ARRIVING, BOSS_WINDING_UP, BOSS_ATTACKING, BOSS_FALLING } BossState;

typedef struct Boss {
    const BossKind *kind; /* NULL when there is none */
    Enemy *enemy;
    Node *parts[MAX_BOSS_PARTS];
    BossState state;
    int clock; /* ticks in this state */
    int phase;
    float health;                  /* the share of this phase's that is left */
    bool flawless;                 /* no life or bomb has been spent in this phase */
    Vec2 trail[BOSS_TRAIL_LENGTH]; /* where it has been, newest first, if it keeps track */
} Boss;

void boss_start(Battle *battle, const BossKind *kind);
void boss_tick(Battle *battle);

/* `part` is the boss or one of its riders. False if it cannot be hurt now. */
bool boss_damage(Enemy *part, float damage);

static inline const Phase *boss_phase(const Boss *boss) {
    return boss->kind->phases[boss->phase];
}

static inline bool boss_shows_card(const Boss *boss) {
    return boss->kind && boss->kind->portrait && boss->state == BOSS_ARRIVING &&
           boss->clock < BOSS_CARD_TICKS;
}

/* The figure, in boss_figure.c. */
void boss_figure_build(Boss *boss);
void boss_figure_animate(Boss *boss);

#endif
