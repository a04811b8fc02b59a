#include "game/rooftops/rules/cat.h"

#include "engine/maths.h"
#include "game/rooftops/rules/touch.h"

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
#define GRAVITY 0.47f
#define GLIDE_GRAVITY 0.15f
#define THRUST 0.72f

/* Fractions of the running speed. */
#define AIR_SPEED_FACTOR 0.99f
#define GLIDE_SPEED_FACTOR 0.98f
#define SLIDE_SPEED_FACTOR 1.3f
#define STUMBLE_LOSS 0.55f
#define RECOVERY_EACH_TICK (1.0f / 6)

/* The briefest tap thrusts this long, so that it is still a useful hop. */
enum { MIN_THRUST_TICKS = 3 };
enum { MAX_SURFACES = 12, MAX_GIRDER_TICKS = 400 };

RoofCat roof_cat_make(Vec2 place, float speed) {
    Runner body = {.width = CAT_WIDTH, .height = CAT_HEIGHT, .x = CAT_HOME_X, .vx = speed};
    body.y = place.y + CAT_HEIGHT;
    return (RoofCat){.body = body,
                     .scroll = CAT_HOME_X - place.x,
                     .speed = speed,
                     .coyote_ticks = CAT_GRACE_TICKS + 1};
}

static float speed_factor(const RoofCat *cat) {
    if (cat->sliding) {
        return SLIDE_SPEED_FACTOR;
    }
    float in_the_air = cat->body.gliding ? GLIDE_SPEED_FACTOR : AIR_SPEED_FACTOR;
    float lost = STUMBLE_LOSS * (float)cat->stumble_ticks / CAT_STUMBLE_TICKS;
    return (cat->body.state == RUNNER_RUNNING ? 1 : in_the_air) - lost;
}

static void move_forward(RoofCat *cat) {
    Runner *body = &cat->body;
    float street_speed = street_round(cat->speed * speed_factor(cat));

    /* Lost ground is made up only on a roof, so that a jump's length never depends on it. */
    bool running = body->state == RUNNER_RUNNING;
    float catch_up = running ? float_clamp(CAT_HOME_X - body->x, 0, CATCH_UP_SPEED) : 0;
    body->vx = float_min(body->vx + cat->speed * RECOVERY_EACH_TICK, street_speed + catch_up);
    body->vx = street_round(body->vx);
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
        body->vy = float_max(body->vy - GLIDE_GRAVITY, -MAX_GLIDE_FALL_SPEED);
        body->gliding = cat->glide_ticks++ < CAT_GLIDE_TICKS;
    } else {
        body->vy = float_max(body->vy - GRAVITY, -MAX_FALL_SPEED);
    }
    body->next_y = body->y + body->vy;
}

static float roof_of(const Block *block, const RoofCat *cat) {
    bool sinks = block->is_girder && block->number == cat->girder;
    return block->house.roof - (sinks ? girder_sink(cat->girder_ticks) : 0);
}

/* Lists what the terrain rules should see. A girder or a plank has no wall, so it counts only
 * while the cat is above it. */
static int list_surfaces(const RoofCat *cat, Stretch street, House surfaces[MAX_SURFACES]) {
    int count = 0;
    float feet = roof_cat_feet(cat);
    for (const Block *block = street.blocks; block < street.blocks + street.count; block++) {
        House house = {block->house.left, block->house.width, roof_of(block, cat)};
        if (!block->is_girder || feet >= house.roof) {
            surfaces[count++] = house;
        }
        for (int i = 0; i < block->thing_count; i++) {
            Rect area = block->things[i].area;
            if (block->things[i].kind == THING_PLANK && feet >= area.y + area.height) {
                surfaces[count++] =
                    (House){block_edge(block) + area.x, area.width, area.y + area.height};
            }
        }
    }
    return count;
}

static const Block *block_below(const RoofCat *cat, Stretch street) {
    return stretch_block_at(street, roof_cat_street_x(cat) + CAT_WIDTH / 2);
}

static void sink_with_girder(RoofCat *cat, Stretch street) {
    if (cat->girder == 0 || cat->girder_ticks == MAX_GIRDER_TICKS) {
        return;
    }
    cat->girder_ticks++;
    const Block *block = block_below(cat, street);
    if (cat->body.state == RUNNER_RUNNING && block->number == cat->girder) {
        cat->body.y = roof_of(block, cat) + CAT_HEIGHT;
    }
}

static void stand_on(RoofCat *cat, const Block *block) {
    cat->speed = block->speed;
    if (block->is_girder && cat->girder != block->number) {
        cat->girder = block->number;
        cat->girder_ticks = 0;
    }
}

static TerrainContact move(RoofCat *cat, Stretch street, bool held) {
    Runner *body = &cat->body;
    sink_with_girder(cat, street);
    move_forward(cat);
    propose_height(cat, held);
    House surfaces[MAX_SURFACES];
    int count = list_surfaces(cat, street, surfaces);
    TerrainContact contact = terrain_check(&(Street){surfaces, count, cat->scroll}, body);
    if (contact.bumped) {
        /* The cat climbs the ledge while it bounces back, so a bump only costs it ground. */
        body->next_y = float_max(body->next_y, body->y);
        body->vy = float_max(body->vy, SCRAMBLE_SPEED);
        body->gliding = false;
    }
    body->y = body->next_y;
    if (contact.landed) {
        stand_on(cat, block_below(cat, street));
    }
    return contact;
}

static bool is_about_to_land(RoofCat cat, Stretch street) {
    for (int tick = 0; tick <= CAT_GRACE_TICKS; tick++) {
        if (move(&cat, street, false).landed) {
            return true;
        }
    }
    return false;
}

/* A press just above a roof is an early jump, and must not open the umbrella. Returns true if
 * the umbrella opened. */
static bool handle_press(RoofCat *cat, Stretch street) {
    Runner *body = &cat->body;
    if (cat->coyote_ticks > 0 || cat->glide_ticks > 0 || is_about_to_land(*cat, street)) {
        body->gliding = false;
        /* This tick, the grace, and the tick of take-off. */
        cat->jump_buffer_ticks = CAT_GRACE_TICKS + 2;
        return false;
    }
    body->gliding = true;
    body->vy = float_min(body->vy + UMBRELLA_LIFT, MAX_GLIDE_RISE_SPEED);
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

static int count_down(int ticks) {
    return ticks > 0 ? ticks - 1 : 0;
}

CatEvents roof_cat_step(RoofCat *cat, Stretch street, CatButton button) {
    CatEvents events = {0};
    if (cat->body.state == RUNNER_DYING) {
        return events;
    }
    /* The umbrella is the hook, so on a line the button does nothing. */
    events.opened_umbrella = button.pressed && !cat->sliding && handle_press(cat, street);
    bool was_in_the_air = cat->body.state == RUNNER_FALLING;
    events.jumped = cat->jump_buffer_ticks > 0 && cat->coyote_ticks > 0;
    if (events.jumped) {
        events.jumped_late = was_in_the_air;
        take_off(cat);
    }

    float feet_before = roof_cat_feet(cat);
    events.landing_speed = -cat->body.vy;
    TerrainContact contact = move(cat, street, button.held);
    events.landed = contact.landed && was_in_the_air;
    events.bumped = contact.bumped;
    events.crashed = contact.crashed;

    cat->jump_buffer_ticks = count_down(cat->jump_buffer_ticks);
    cat->stumble_ticks = count_down(cat->stumble_ticks);
    cat->catnip_ticks = count_down(cat->catnip_ticks);
    cat->coyote_ticks = contact.landed ? CAT_GRACE_TICKS + 1 : count_down(cat->coyote_ticks);
    cat->glide_ticks = contact.landed ? 0 : cat->glide_ticks;
    if (!contact.crashed) {
        touch_things(cat, street, feet_before, &events);
    }
    return events;
}
