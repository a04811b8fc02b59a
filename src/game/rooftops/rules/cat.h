/* How the cat moves. A RoofCat is plain data and roof_cat_step is its whole physics, so the
 * street's builder, the pilot and the tests can each step a copy to see what would happen.
 *
 * The body's x is on the screen, and the street slides beneath it: a house is at its left edge
 * plus `scroll`. Lengths are points, speeds are points a tick. */
#ifndef GAME_ROOFTOPS_RULES_CAT_H
#define GAME_ROOFTOPS_RULES_CAT_H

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

typedef struct RoofCat {
    Runner body;
    float scroll;
    float speed;           /* its running speed on a roof */
    int coyote_ticks;      /* ticks left in which it can jump, even past an edge */
    int jump_buffer_ticks; /* ticks left in which the last press can start a jump */
    int thrust_ticks;      /* since it took off, or 0 once the jump has stopped growing */
    int glide_ticks;       /* since the umbrella opened, or 0 if it has not in this jump */
} RoofCat;

/* The one button, during one tick. A quick tap can be pressed and no longer held. */
typedef struct CatButton {
    bool pressed, held;
} CatButton;

typedef struct CatEvents {
    bool jumped, opened_umbrella, landed, bumped, crashed;
    float landing_speed;
    float wall_roof; /* of the house that it crashed into */
} CatEvents;

/* Returns a cat that is running at CAT_HOME_X, with a scroll of 0. */
RoofCat roof_cat_make(float roof, float speed);

/* One tick. A cat that has crashed stays where it is. */
CatEvents roof_cat_step(RoofCat *cat, const House *houses, int house_count, CatButton button);

/* The speed that a run has reached after so many points. */
float roof_cat_speed_after(double distance);

static inline float roof_cat_feet(const RoofCat *cat) {
    return cat->body.y - cat->body.height;
}

/* The cat's centre, in the same coordinates as the houses. */
static inline float roof_cat_street_x(const RoofCat *cat) {
    return cat->body.x - cat->scroll;
}

/* The hit box, in screen coordinates. */
static inline Rect roof_cat_box(const RoofCat *cat) {
    return (Rect){cat->body.x - CAT_WIDTH / 2, roof_cat_feet(cat), CAT_WIDTH, CAT_HEIGHT};
}

#endif
