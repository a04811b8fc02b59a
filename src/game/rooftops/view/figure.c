#include "game/rooftops/view/figure.h"

#include "engine/memory.h"
#include "game/rooftops/view/art.h"

/* Points in the cat's pictures, from its feet. */
#define PICTURE_CENTRE ((Vec2){0, 25})
#define UMBRELLA_PAW ((Vec2){14, 27})
#define CLINGING_PAWS 19.0f

#define POINTS_EACH_RUN_FRAME 11.0f
#define GLIDE_FRAMES_EACH_TICK 0.1f
#define UMBRELLA_TILT (-10.0f)
#define DEGREES_FOR_EACH_POINT_OF_FALL 2.0f
#define STEEPEST_TILT 18.0f
#define JUMP_POSE_SPEED 2.0f /* points a tick */
#define FALL_POSE_SPEED 7.0f

/* The squash is a spring. */
#define STIFFNESS 0.22f
#define DAMPING 0.68f
#define JUMP_STRETCH (-0.2f)
#define SQUASH_FOR_EACH_POINT_OF_FALL 0.035f
#define MIN_SQUASH 0.14f
#define MAX_SQUASH 0.36f

#define SLIP_SPEED 0.5f
#define TUMBLE_VELOCITY ((Vec2){-1.7f, 5})
#define TUMBLE_GRAVITY 0.4f
#define TUMBLE_SPIN (-13.0f)

enum { DAZED_TICKS = 14, SPLAT_TICKS = 16 };

static const RoofPicture RUN_FRAMES[] = {ROOF_RUN_1, ROOF_RUN_2, ROOF_RUN_3,
                                         ROOF_RUN_4, ROOF_RUN_5, ROOF_RUN_6};
static const RoofPicture GLIDE_FRAMES[] = {ROOF_GLIDE_1, ROOF_GLIDE_2};

void roof_figure_init(RoofFigure *figure, Node *parent, int z, const RoofCat *cat) {
    *figure = (RoofFigure){.node = node_add(parent, z), .tumble = TUMBLE_VELOCITY};
    figure->node->position = vec2(cat->body.x, roof_cat_feet(cat));
    figure->body = sprite_add(figure->node, 1, &ROOF_ART[ROOF_RUN_3], PICTURE_CENTRE);
    figure->umbrella = sprite_add(figure->node, 0, &ROOF_ART[ROOF_UMBRELLA], UMBRELLA_PAW);
    figure->umbrella->anchor = vec2(0.5f, 0.16f);
    figure->umbrella->rotation = UMBRELLA_TILT;
    figure->umbrella->scale = vec2(0, 0);
    figure->umbrella->visible = false;
}

static RoofPicture next_pose(RoofFigure *figure, const RoofCat *cat) {
    if (figure->dazed_ticks > 0) {
        figure->dazed_ticks--;
        return ROOF_FALL;
    }
    if (cat->body.gliding) {
        figure->stride =
            fmodf(figure->stride + GLIDE_FRAMES_EACH_TICK, (float)COUNT_OF(GLIDE_FRAMES));
        return GLIDE_FRAMES[(int)figure->stride];
    }
    if (cat->body.state == RUNNER_RUNNING) {
        figure->stride =
            fmodf(figure->stride + cat->speed / POINTS_EACH_RUN_FRAME, (float)COUNT_OF(RUN_FRAMES));
        return RUN_FRAMES[(int)figure->stride];
    }
    /* The cat is stretched out at the top of a jump, and looks alarmed only in a fast fall. */
    figure->stride = 1;
    if (cat->body.vy > JUMP_POSE_SPEED) {
        return ROOF_JUMP;
    }
    return cat->body.vy > -FALL_POSE_SPEED ? ROOF_RUN_1 : ROOF_FALL;
}

static void spring(RoofFigure *figure, CatEvents events) {
    figure->squash_speed = (figure->squash_speed - figure->squash * STIFFNESS) * DAMPING;
    figure->squash += figure->squash_speed;
    if (events.jumped || events.bumped || events.opened_umbrella) {
        figure->squash = JUMP_STRETCH;
    } else if (events.landed) {
        figure->squash = float_clamp(events.landing_speed * SQUASH_FOR_EACH_POINT_OF_FALL,
                                     MIN_SQUASH, MAX_SQUASH);
    }
    figure->node->scale = vec2(1 + figure->squash, 1 - figure->squash);
}

static void hold_umbrella(Node *umbrella, bool open) {
    umbrella->scale.x = float_lerp(umbrella->scale.x, open ? 1 : 0, 0.45f);
    umbrella->scale.y = float_lerp(umbrella->scale.y, open ? 1 : 0, open ? 0.7f : 0.3f);
    umbrella->visible = umbrella->scale.x > 0.1f;
}

/* The cat is flattened against the wall. If its head is above the roof, it hangs from the edge. */
static void hit_wall(RoofFigure *figure, const RoofCat *cat, float wall_roof) {
    bool clings = wall_roof - roof_cat_feet(cat) < CAT_HEIGHT;
    figure->node->position =
        vec2(cat->body.x, clings ? wall_roof - CLINGING_PAWS : roof_cat_feet(cat));
    figure->node->scale = vec2(1, 1);
    figure->body->picture = &ROOF_ART[clings ? ROOF_CLING : ROOF_SPLAT];
    figure->body->rotation = 0;
}

/* The cat slips for a moment, peels off, and tumbles backward and down. */
static void fall_off_wall(RoofFigure *figure) {
    Node *node = figure->node;
    if (node->position.y < -SCREEN_HEIGHT) {
        return;
    }
    if (++figure->crash_ticks <= SPLAT_TICKS) {
        node->position.y -= SLIP_SPEED * (float)figure->crash_ticks / SPLAT_TICKS;
        return;
    }
    figure->body->picture = &ROOF_ART[ROOF_TUMBLE];
    figure->body->rotation += TUMBLE_SPIN;
    figure->tumble.y -= TUMBLE_GRAVITY;
    node->position = vec2_add(node->position, figure->tumble);
}

void roof_figure_update(RoofFigure *figure, const RoofCat *cat, CatEvents events) {
    const Runner *body = &cat->body;
    bool dying = body->state == RUNNER_DYING;
    hold_umbrella(figure->umbrella, body->gliding && !dying);
    if (events.crashed) {
        hit_wall(figure, cat, events.wall_roof);
    }
    if (dying) {
        fall_off_wall(figure);
        return;
    }
    figure->node->position = vec2(body->x, roof_cat_feet(cat));
    figure->node->visible = !terrain_run_is_over(body); /* its picture is larger than its box */
    if (events.bumped) {
        figure->dazed_ticks = DAZED_TICKS;
    }
    spring(figure, events);
    figure->body->picture = &ROOF_ART[next_pose(figure, cat)];
    float tilt = body->gliding ? 0 : -body->vy * DEGREES_FOR_EACH_POINT_OF_FALL;
    figure->body->rotation = float_clamp(tilt, 0, STEEPEST_TILT);
}
