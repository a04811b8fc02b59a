#include "game/adventure/battle.h"

/* Fast enough to feel attached, but a pointer that comes back from a menu is flown to. */
#define FOLLOW_SPEED 1500.0f

/* A drag focuses after this long below the focused speed, and stays so until it passes the full
 * one: small dodges do not make the fire flap. */
enum { SETTLE_TICKS = 15 };

static bool follows_mouse(const Battle *battle) {
    return battle->run->profile->settings.follow_mouse && !battle->run->launch.piloted;
}

static void move_pointer(Battle *battle, Vec2 point) {
    Steering *steering = &battle->steering;
    if (follows_mouse(battle)) {
        steering->following = true;
    } else if (steering->pressed) {
        Vec2 drag = vec2_subtract(point, steering->pointer);
        cat_move_to(&battle->cat, vec2_add(battle->cat.position, drag), true);
    }
    steering->pointer = point;
}

void steering_input(Battle *battle, const InputEvent *event) {
    Steering *steering = &battle->steering;
    switch (event->kind) {
    case INPUT_PRESS:
        steering->pointer = event->point;
        steering->pressed = true;
        steering->slow_ticks = 0;
        break;
    case INPUT_MOVE:
        move_pointer(battle, event->point);
        break;
    case INPUT_RELEASE:
        steering->pressed = false;
        break;
    case INPUT_STEER:
        steering->direction = vec2_approach(vec2(0, 0), event->point, 1);
        steering->following = steering->following && vec2_length(event->point) == 0;
        break;
    case INPUT_BUTTON_DOWN:
    case INPUT_BUTTON_UP:
        if (event->buttons & BUTTON_FOCUS) {
            steering->focus_held = event->kind == INPUT_BUTTON_DOWN;
        }
        break;
    case INPUT_INTERRUPT:
        *steering =
            (Steering){.travelled = steering->travelled, .focused_ticks = steering->focused_ticks};
        break;
    }
}

static bool pointer_focuses(Battle *battle) {
    Steering *steering = &battle->steering;
    if (!steering->pressed || follows_mouse(battle)) {
        return steering->pressed;
    }
    float speed = vec2_distance(battle->cat.position, battle->cat.swept_from) * TICKS_PER_SECOND;
    float limit = steering->slow_ticks >= SETTLE_TICKS ? CAT_SPEED : CAT_FOCUSED_SPEED;
    steering->slow_ticks = speed > limit ? 0 : steering->slow_ticks + 1;
    return steering->slow_ticks >= SETTLE_TICKS;
}

void steering_tick(Battle *battle) {
    Steering *steering = &battle->steering;
    Cat *cat = &battle->cat;
    cat->focused = pointer_focuses(battle) || steering->focus_held;
    if (steering->following && follows_mouse(battle)) {
        Vec2 goal = cat_confine(steering->pointer);
        cat_move_to(cat, vec2_approach(cat->position, goal, FOLLOW_SPEED * TICK_SECONDS), true);
    } else {
        float speed = steering->focus_held ? CAT_FOCUSED_SPEED : CAT_SPEED;
        cat_move_to(cat, vec2_advance(cat->position, steering->direction, speed * TICK_SECONDS),
                    false);
    }
    steering->travelled += vec2_distance(cat->position, cat->swept_from);
    steering->focused_ticks += cat->focused;
}
