#include "game/rooftops/rules/cat.h"

/* Points a tick. */
#define TAKE_OFF_SPEED 3.6f
#define FULL_JUMP_SPEED 6.0f
#define MAX_FALL_SPEED 28.0f
#define UMBRELLA_LIFT 3.0f
#define MAX_GLIDE_RISE_SPEED 3.2f
#define MAX_GLIDE_FALL_SPEED 1.8f
#define SCRAMBLE_SPEED 4.0f
#define CATCH_UP_SPEED 0.6f

/* Points a tick, each tick. */
#define ACCELERATION 0.0002f
#define GRAVITY 0.47f
#define GLIDE_GRAVITY 0.15f
#define THRUST 0.72f

/* Fractions of the running speed. */
#define AIR_SPEED_FACTOR 0.99f
#define GLIDE_SPEED_FACTOR 0.98f
#define RECOVERY_EACH_TICK (1.0f / 6)

/* The briefest tap thrusts this long, so that it is still a useful hop. */
enum { MIN_THRUST_TICKS = 3 };

RoofCat roof_cat_make(float roof, float speed) {
    Runner body = {.width = CAT_WIDTH, .height = CAT_HEIGHT, .x = CAT_HOME_X, .vx = speed};
    body.y = roof + CAT_HEIGHT;
    return (RoofCat){.body = body, .speed = speed, .coyote_ticks = CAT_GRACE_TICKS + 1};
}

float roof_cat_speed_after(double distance) {
    float squared = CAT_START_SPEED * CAT_START_SPEED + 2 * ACCELERATION * (float)distance;
    return fminf(sqrtf(squared), CAT_TOP_SPEED);
}

static void move_forward(RoofCat *cat) {
    Runner *body = &cat->body;
    bool running = body->state == RUNNER_RUNNING;
    float air_speed_factor = body->gliding ? GLIDE_SPEED_FACTOR : AIR_SPEED_FACTOR;
    cat->speed = fminf(cat->speed + ACCELERATION, CAT_TOP_SPEED);
    float street_speed = running ? cat->speed : cat->speed * air_speed_factor;

    /* Lost ground is made up only on a roof, so that a jump's length never depends on it. */
    float catch_up = running ? float_clamp(CAT_HOME_X - body->x, 0, CATCH_UP_SPEED) : 0;
    body->vx = fminf(body->vx + cat->speed * RECOVERY_EACH_TICK, street_speed + catch_up);
    body->x += body->vx - street_speed;
    cat->scroll -= street_speed;
}

static void propose_height(RoofCat *cat, bool held) {
    Runner *body = &cat->body;
    if (cat->thrust_ticks > 0) {
        bool wanted = held || cat->thrust_ticks <= MIN_THRUST_TICKS;
        bool thrusts = wanted && body->vy < FULL_JUMP_SPEED;
        body->vy += thrusts ? THRUST : 0;
        cat->thrust_ticks = thrusts ? cat->thrust_ticks + 1 : 0;
    }
    if (body->gliding) {
        body->vy = fmaxf(body->vy - GLIDE_GRAVITY, -MAX_GLIDE_FALL_SPEED);
        body->gliding = cat->glide_ticks++ < CAT_GLIDE_TICKS;
    } else {
        body->vy = fmaxf(body->vy - GRAVITY, -MAX_FALL_SPEED);
    }
    body->next_y = body->y + body->vy;
}

static TerrainContact move(RoofCat *cat, const House *houses, int house_count, bool held) {
    Runner *body = &cat->body;
    move_forward(cat);
    propose_height(cat, held);
    TerrainContact contact = terrain_check(&(Street){houses, house_count, cat->scroll}, body);
    if (contact.bumped) {
        /* The cat climbs the ledge while it bounces back, so a bump only costs it ground. */
        body->next_y = fmaxf(body->next_y, body->y);
        body->vy = fmaxf(body->vy, SCRAMBLE_SPEED);
        body->gliding = false;
    }
    body->y = body->next_y;
    return contact;
}

static bool is_about_to_land(RoofCat cat, const House *houses, int house_count) {
    for (int tick = 0; tick <= CAT_GRACE_TICKS; tick++) {
        if (move(&cat, houses, house_count, false).landed) {
            return true;
        }
    }
    return false;
}

/* A press just above a roof is an early jump, and must not open the umbrella. Returns true if
 * the umbrella opened. */
static bool handle_press(RoofCat *cat, const House *houses, int house_count) {
    Runner *body = &cat->body;
    if (cat->coyote_ticks > 0 || cat->glide_ticks > 0 ||
        is_about_to_land(*cat, houses, house_count)) {
        body->gliding = false;
        cat->jump_buffer_ticks =
            CAT_GRACE_TICKS + 2; /* this tick, the grace, and the tick of take-off */
        return false;
    }
    body->gliding = true;
    body->vy = fminf(body->vy + UMBRELLA_LIFT, MAX_GLIDE_RISE_SPEED);
    cat->glide_ticks = 1;
    cat->thrust_ticks = 0;
    return true;
}

static void take_off(RoofCat *cat) {
    cat->body.vy = TAKE_OFF_SPEED;
    cat->thrust_ticks = 1;
    cat->coyote_ticks = 0;
    cat->jump_buffer_ticks = 0;
}

static float roof_ahead(const RoofCat *cat, const House *houses, int house_count) {
    for (int i = 0; i < house_count; i++) {
        if (houses[i].left > roof_cat_street_x(cat)) {
            return houses[i].roof;
        }
    }
    return 0;
}

static int count_down(int ticks) {
    return ticks > 0 ? ticks - 1 : 0;
}

CatEvents roof_cat_step(RoofCat *cat, const House *houses, int house_count, CatButton button) {
    CatEvents events = {0};
    if (cat->body.state == RUNNER_DYING) {
        return events;
    }
    events.opened_umbrella = button.pressed && handle_press(cat, houses, house_count);
    events.jumped = cat->jump_buffer_ticks > 0 && cat->coyote_ticks > 0;
    if (events.jumped) {
        take_off(cat);
    }

    bool was_in_the_air = cat->body.state == RUNNER_FALLING;
    events.landing_speed = -cat->body.vy;
    TerrainContact contact = move(cat, houses, house_count, button.held);
    events.landed = contact.landed && was_in_the_air;
    events.bumped = contact.bumped;
    events.crashed = contact.crashed;
    events.wall_roof = contact.crashed ? roof_ahead(cat, houses, house_count) : 0;

    cat->jump_buffer_ticks = count_down(cat->jump_buffer_ticks);
    cat->coyote_ticks = contact.landed ? CAT_GRACE_TICKS + 1 : count_down(cat->coyote_ticks);
    cat->glide_ticks = contact.landed ? 0 : cat->glide_ticks;
    return events;
}
