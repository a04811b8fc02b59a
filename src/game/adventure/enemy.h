/* An enemy is a node with a kind. Dogs are enemies, and so is everything else that a stage sends:
 * bosses, rocks, presses, even a gust of wind. It moves by actions, by its `drift`, or with the
 * enemy that carries it, and it goes when it has left the screen.
 *
 * Nothing off the screen takes damage. */
#ifndef GAME_ADVENTURE_ENEMY_H
#define GAME_ADVENTURE_ENEMY_H

#include "game/adventure/guns.h"
#include "game/adventure/pickups.h"

/* A piercing shot remembers its victims in 64 bits. */
enum { MAX_ENEMIES = 64 };

typedef enum Body {
    BODY_SOLID,    /* can be shot, and hurts to touch */
    BODY_GROUNDED, /* can be shot, and the cat flies over it */
    BODY_ARMOURED, /* stops shots unharmed, and hurts to touch */
    BODY_GHOST     /* neither */
} Body;

typedef struct EnemyKind {
    const Picture *picture; /* may be NULL */
    bool animated;          /* the next picture in its table is its second frame */
    Layer layer;            /* LAYER_DOGS if not given */
    float spin;             /* degrees a second */

    Body body;
    float radius;   /* a circle, */
    Vec2 half_size; /* or else a rectangle */
    float health;
    float share; /* of a boss's part: how much of its damage goes to the boss */
    float speed; /* along its route */

    int points, fish;
    bool popcorn; /* below Hard, only some of a wave fire */
    const Gun *guns;

    /* Each may be NULL. */
    void (*start)(Enemy *enemy);
    void (*act)(Enemy *enemy); /* on every tick */
    void (*destroyed)(Enemy *enemy);
    void (*paint)(const Node *node, DrawList *list); /* the node's owner is the enemy */
} EnemyKind;

/* A place that an enemy is about to make dangerous. */
typedef struct Warning {
    int ticks, age;
    Shape area;
    Vec2 sign;
    const Picture *picture; /* the sign's */
} Warning;

struct Enemy {
    const EnemyKind *kind; /* NULL in a free slot */
    Battle *battle;
    Node *node;
    Body body;
    float health;
    const Gun *guns;
    Gift gift;

    int clock; /* ticks since it was made */
    int age;   /* ticks since it came into view; its guns' clock */
    Vec2 drift;
    Vec2 velocity; /* as measured over the last tick */
    Vec2 last_position;
    float side; /* 1, or -1 for the mirror image */
    float facing;
    Vec2 target;
    float recoil; /* 1 when a barrel has just fired, dying away */
    int rank;     /* its place among its carrier's riders; a belt's, in its cargo */
    Warning warning;

    Enemy *carrier; /* it goes when this does */
    Vec2 seat;      /* its place on that */
    int fuse;       /* ticks until it is destroyed, once lit */
    int fading;     /* ticks until it is gone, once dismissed */
};

typedef struct Enemies {
    Enemy all[MAX_ENEMIES];
    int slots_used; /* none past this many is alive */
} Enemies;

void enemies_tick(Battle *battle);

/* Fades out all but the boss and its parts. */
void enemies_dismiss(Battle *battle);
void enemies_remove_all(Battle *battle);

/* NULL if the pool is full. */
Enemy *enemy_spawn(Battle *battle, const EnemyKind *kind, Vec2 position, float side);
Enemy *enemy_spawn_rider(Enemy *carrier, const EnemyKind *kind, Vec2 seat);

/* Spawns one that starts from `parent` and drifts. Sealed fire applies: NULL if so. */
Enemy *enemy_throw(const Enemy *parent, const EnemyKind *kind, Vec2 offset, Vec2 drift);

/* Marks `area` for `seconds`, with a sign at its end nearest the enemy. */
void enemy_warn(Enemy *enemy, Shape area, float seconds);

/* What shots hit, and the smaller shape that hurts the cat. */
Shape enemy_shape(const Enemy *enemy);
Shape enemy_harmful_shape(const Enemy *enemy);

static inline bool enemy_is_harmful(const Enemy *enemy) {
    return enemy->kind && (enemy->body == BODY_SOLID || enemy->body == BODY_ARMOURED);
}

static inline bool enemy_is_vulnerable(const Enemy *enemy) {
    return enemy->kind && (enemy->body == BODY_SOLID || enemy->body == BODY_GROUNDED) &&
           on_screen(enemy->node->position, 0);
}

/* Worth aiming at: a boss is, and its parts are not. */
static inline bool enemy_is_target(const Enemy *enemy) {
    return enemy_is_vulnerable(enemy) && (enemy->kind->share == 0 || !enemy->carrier);
}

/* False for a free slot. */
static inline bool enemy_rides(const Enemy *enemy, const Enemy *carrier) {
    return enemy->kind && enemy->carrier == carrier;
}

/* For a paint function: its clock in seconds, blended between ticks. */
float enemy_seconds_shown(const Enemy *enemy, const DrawList *list);

/* False if it took no harm. */
bool enemy_damage(Enemy *enemy, float damage);

/* With its explosion, score and gifts. */
void enemy_destroy(Enemy *enemy);

/* Without. */
void enemy_remove(Enemy *enemy);

#endif
