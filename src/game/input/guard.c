#include "game/input/guard.h"

/* How far a mouse slips, or a finger strays, while it is only being pressed. */
#define SLIP_DISTANCE 10.0f

void guard_raise(Guard *guard, Vec2 pointer) {
    guard->ticks_left = GUARD_MAX_TICKS;
    guard->hammering = guard->ticks_to_rest > 0;
    guard->pointer_rests = true;
    guard->resting_place = pointer;
}

void guard_lower(Guard *guard) {
    *guard = (Guard){0};
}

void guard_expect_double_click(Guard *guard, Vec2 pointer) {
    guard->double_click_ticks = GUARD_DOUBLE_CLICK_TICKS;
    guard->resting_place = pointer;
}

void guard_tick(Guard *guard) {
    guard->double_click_ticks -= guard->double_click_ticks > 0;
    guard->ticks_left -= guard->ticks_left > 0;
    guard->ticks_to_rest -= guard->ticks_to_rest > 0;
    guard->hammering = guard->hammering && guard->ticks_to_rest > 0 && guard->ticks_left > 0;
}

static bool is_unseen(const Guard *guard) {
    return guard->ticks_left > GUARD_MAX_TICKS - GUARD_UNSEEN_TICKS;
}

static bool has_left_its_place(const Guard *guard, Vec2 pointer) {
    return vec2_length(vec2_subtract(pointer, guard->resting_place)) > SLIP_DISTANCE;
}

static void follow_pointer(Guard *guard, Vec2 pointer) {
    if (is_unseen(guard)) {
        guard->resting_place = pointer;
    } else if (has_left_its_place(guard, pointer)) {
        guard->pointer_rests = false;
    }
}

/* Reaching for another button, or pointing at one, shows that the player has seen the screen. */
static bool repeats_last_press(const Guard *guard, const InputEvent *event) {
    const InputEvent *last = &guard->last_press;
    if (event->kind == INPUT_PRESS) {
        return last->device == DEVICE_POINTER && guard->pointer_rests;
    }
    return (event->buttons & BUTTON_ACTION) ||
           (event->device == last->device && event->code == last->code &&
            event->buttons == last->buttons);
}

bool guard_admits(Guard *guard, const InputEvent *event) {
    if (event->kind == INPUT_PRESS && guard->double_click_ticks > 0 &&
        !has_left_its_place(guard, event->point)) {
        return false;
    }
    if (event->kind == INPUT_PRESS || event->kind == INPUT_MOVE) {
        follow_pointer(guard, event->point);
    }
    if (event->kind == INPUT_MOVE) {
        return !guard->pointer_rests;
    }
    if (event->kind != INPUT_PRESS && event->kind != INPUT_BUTTON_DOWN) {
        return true;
    }
    bool hammered = guard->hammering && repeats_last_press(guard, event);
    if (event->kind == INPUT_PRESS || (event->buttons & (BUTTON_ACTION | BUTTON_CONFIRM))) {
        guard->last_press = *event;
        guard->ticks_to_rest = GUARD_REST_TICKS;
        guard->hammering = hammered || (guard->hammering && is_unseen(guard));
    }
    return event->buttons == BUTTON_RETRY || !(hammered || is_unseen(guard));
}
