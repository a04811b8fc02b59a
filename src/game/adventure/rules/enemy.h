/* Dogs are enemies, and so is everything else that a stage sends: bosses, rocks, presses, even a
 * gust of wind. One moves by actions on its node, by its `drift`, or with the enemy that carries
 * it, and it goes when it has left the screen. Nothing off the screen takes damage.
 *
 * Its node is only a position and a rotation, and is never drawn: see view/look.h. */
#ifndef GAME_ADVENTURE_RULES_ENEMY_H
#define GAME_ADVENTURE_RULES_ENEMY_H

#include "game/adventure/rules/gun.h"
#include "game/adventure/rules/pickups.h"

enum { MAX_ENEMIES = 64 };

typedef struct Battle Battle;
typedef struct Enemy Enemy;

typedef enum Body {
    BODY_SOLID,    /* can be shot, and hurts to touch */
    BODY_GROUNDED, /* can be shot, and the cat flies over it */
    BODY_ARMOURED, /* stops shots unharmed, and hurts to touch */
    BODY_GHOST     /* shots and the cat both pass through it */
} Body;

typedef struct EnemyKind {
    Body body;
    float radius;   /* of its hit circle, if it has one */
    Vec2 half_size; /* of its hit box, if it has one instead */
    Vec2 extent;    /* it has entered the screen when any of a box this size has */

    float health;
    float boss_share; /* for a boss and its parts: how much of a hit's damage the boss takes */
    float speed;      /* along its route */
    float spin;       /* degrees a second */

    int points, fish;
    bool popcorn; /* below Hard, only some of a wave fire */
    Gun guns[MAX_GUNS];

    /* Its script. Each may be NULL. */
    void (*start)(Enemy *enemy);
    void (*act)(Enemy *enemy); /* on every tick */
    void (*destroyed)(Enemy *enemy);
} EnemyKind;

/* A place that an enemy is about to make dangerous. */
typedef struct Warning {
    int ticks; /* left; 0 when there is no warning */
    int age;
    Shape area;
    Vec2 marker;
    bool is_gunsight;
} Warning;

struct Enemy {
    const EnemyKind *kind; /* NULL in a free slot */
    Battle *battle;        /* for its script */
    unsigned id;           /* tells it from others that have had its slot */
    Node *node;
    Body body;
    float health;
    const Gun *guns; /* MAX_GUNS of them, or NULL */
    PickupKind drop;
    Warning warning;

    int clock; /* ticks since it was made */
    int age;   /* ticks since it entered the screen; its guns run on this */
    Vec2 drift;
    Vec2 velocity; /* as measured over the last tick */
    Vec2 last_position;
    float side;

    Enemy *carrier; /* it goes when its carrier does */
    Vec2 offset;    /* from its carrier */

    /* These count down once they are set. */
    int fuse_ticks; /* then it is destroyed */
    int fade_ticks; /* then it is removed */

    /* For its script to use. */
    float facing;
    Vec2 target;
    float strength;
    int index;
};

typedef struct Enemies {
    Enemy all[MAX_ENEMIES];
    int slots_used; /* every slot past this many is free */
    unsigned last_id;
} Enemies;

/* What shots hit. */
static inline Shape enemy_shape(const Enemy *enemy) {
    Shape shape = shape_from_box((Box){enemy->node->position, enemy->kind->half_size});
    shape.radius = enemy->kind->radius;
    return shape;
}

/* What hurts the cat. It is smaller, because the outer part of a dog is only fur. */
static inline Shape enemy_harmful_shape(const Enemy *enemy) {
    Shape shape = enemy_shape(enemy);
    shape.radius *= 0.7f;
    return shape;
}

/* The rest are false for a free slot. */

static inline bool enemy_is_boss_part(const Enemy *enemy) {
    return enemy->kind && enemy->kind->boss_share > 0;
}

static inline bool enemy_is_harmful(const Enemy *enemy) {
    return enemy->kind && (enemy->body == BODY_SOLID || enemy->body == BODY_ARMOURED);
}

static inline bool enemy_is_vulnerable(const Enemy *enemy) {
    return enemy->kind && (enemy->body == BODY_SOLID || enemy->body == BODY_GROUNDED) &&
           on_screen(enemy->node->position, 0);
}

/* Whether it is worth aiming at. A boss is, and the parts that it carries are not. */
static inline bool enemy_is_target(const Enemy *enemy) {
    return enemy_is_vulnerable(enemy) && !(enemy_is_boss_part(enemy) && enemy->carrier);
}

static inline bool enemy_rides(const Enemy *enemy, const Enemy *carrier) {
    return enemy->kind && enemy->carrier == carrier;
}

static inline BattleEvent enemy_event(const Enemy *enemy, BattleEventKind kind, Vec2 position,
                                      int value) {
    return (BattleEvent){.kind = kind,
                         .position = position,
                         .value = value,
                         .enemy = enemy,
                         .enemy_kind = enemy->kind};
}

#endif
