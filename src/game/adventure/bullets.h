/* Enemy bullets: a dense array of plain records, drawn by one node. They are born in volleys,
 * which are constant data, and every volley obeys the rule of sealed fire: nothing comes from off
 * the screen, from its bottom sixth, or from close to the cat.
 *
 * Currents and wells bend bullets in flight. Whatever makes one adds it anew on every tick. */
#ifndef GAME_ADVENTURE_BULLETS_H
#define GAME_ADVENTURE_BULLETS_H

#include "game/adventure/basics.h"
#include "save/formats/modes.h"

#define SEALED_BELOW (SCREEN_HEIGHT / 6)
#define POINT_BLANK 64.0f

enum { MAX_BULLETS = 2048, MAX_FORCES = 4 };

typedef enum BulletLook {
    BULLET_SMALL,
    BULLET_ROUND,
    BULLET_NEEDLE,
    BULLET_STAR,
    BULLET_RING,
    BULLET_LARGE,
    BULLET_HUGE,
    BULLET_LOOK_COUNT
} BulletLook;

/* Bullets that leave one place at one time. Speeds and times are Normal's: Easy plays the same
 * paths slower, and Hard faster. */
typedef struct Volley {
    BulletLook look;
    int count[DIFFICULTY_COUNT]; /* 0 leaves the volley out of that difficulty */
    float speed;
    float apart; /* degrees between neighbours in a fan; 0 makes a full ring */

    /* Its outline. */
    int rows;   /* copies, each a little faster than the last */
    int sides;  /* straightens a ring into a polygon, or with 1 a fan into a wall */
    int petals; /* dents a ring into a flower */

    /* For its first `seconds` a bullet may be steered. Then it flies straight, or bursts. */
    float seconds;
    float final_speed;
    float curl; /* degrees a second */
    float fall; /* points a second, each second */
    const struct Volley *burst;
} Volley;

typedef struct Bullet {
    Vec2 position, previous, velocity;
    Vec2 retention; /* multiplies the velocity, as a complex number: turns it and scales it */
    float fall;
    int age, steered_ticks;
    const Volley *burst;
    BulletLook look;
    bool grazed;
} Bullet;

/* Carries sideways whatever is between two heights. */
typedef struct Current {
    float bottom, top, speed;
} Current;

typedef struct Well {
    Vec2 centre;
    float pull; /* 1 is a well at full strength */
} Well;

typedef struct Bullets {
    Bullet all[MAX_BULLETS];
    int count;
    Current currents[MAX_FORCES];
    Well wells[MAX_FORCES];
    int current_count, well_count;
} Bullets;

extern const float BULLET_RADII[BULLET_LOOK_COUNT];

void bullets_init(Battle *battle);
void bullets_tick(Battle *battle);

bool fire_is_sealed(const Battle *battle, Vec2 muzzle);

/* `side` is 1, or -1 to curl the other way. False if nothing was fired. A full pool drops what
 * does not fit. */
bool bullets_fire(Battle *battle, const Volley *volley, Vec2 muzzle, float heading, float side);

void bullets_add_current(Battle *battle, Current current);
void bullets_add_well(Battle *battle, Well well);

/* With `reward`, some of them turn into fish. */
void bullets_clear(Battle *battle, Circle area, bool reward);

#endif
