/* How the cat moves. A Cat is plain data and cat_step is its whole physics, so the street's
 * builder, the pilot and the tests can each step a copy to see what would happen.
 *
 * The body's x is on the screen, and the street slides beneath it: a house is at its left edge
 * plus `scroll`. Lengths are points, speeds are points a tick. */
#ifndef GAME_ROOFTOPS_CAT_H
#define GAME_ROOFTOPS_CAT_H

#include <meowstar/geometry.h>
#include <meowstar/terrain.h>

#define CAT_WIDTH 28.0f
#define CAT_HEIGHT 35.0f
#define CAT_HOME_X (SCREEN_WIDTH / 5)
#define CAT_START_SPEED 3.2f
#define CAT_TOP_SPEED 4.8f

enum {
    CAT_GRACE_TICKS = 6,      /* how early before landing, or late after an edge, a jump counts */
    CAT_FULL_JUMP_TICKS = 11, /* holding the button any longer adds nothing */
    CAT_GLIDE_TICKS = 120
};

typedef struct Cat {
    Runner body;
    float scroll;
    float speed;       /* on a roof */
    int footing_ticks; /* left in which it can still jump */
    int wish_ticks;    /* left in which the last press still asks for a jump */
    int thrust_ticks;  /* since it took off, or 0 once the jump has stopped growing */
    int glide_ticks;   /* since the umbrella opened, or 0 if it has not in this jump */
} Cat;

/* The one button, during one tick. A quick tap can be pressed and no longer held. */
typedef struct CatButton {
    bool pressed, held;
} CatButton;

typedef struct CatEvents {
    bool jumped, opened_umbrella, landed, bumped, crashed;
    float landing_speed;
    float wall_roof; /* of the house that it crashed into */
} CatEvents;

/* Running at CAT_HOME_X, with the street not yet scrolled. */
Cat cat_on_roof(float roof, float speed);

/* One tick. A cat that has crashed stays where it is. */
CatEvents cat_step(Cat *cat, const House *houses, int house_count, CatButton button);

/* The speed that a run has reached after so many points. */
float cat_speed_after(double distance);

static inline float cat_feet(const Cat *cat) {
    return cat->body.y - cat->body.height;
}

/* Its centre, measured as the houses' left edges are. */
static inline float cat_street_x(const Cat *cat) {
    return cat->body.x - cat->scroll;
}

/* On the screen. */
static inline Rect cat_box(const Cat *cat) {
    return (Rect){cat->body.x - CAT_WIDTH / 2, cat_feet(cat), CAT_WIDTH, CAT_HEIGHT};
}

#endif
