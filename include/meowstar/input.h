/* What a player does, as plain events. A scene cannot tell whether they came from a device, a
 * pilot or a test. */
#ifndef MEOWSTAR_INPUT_H
#define MEOWSTAR_INPUT_H

#include <meowstar/geometry.h>
#include <stdbool.h>

typedef enum InputKind {
    INPUT_PRESS,       /* the pointer went down at `point` */
    INPUT_MOVE,        /* the pointer is at `point`, down or not */
    INPUT_RELEASE,     /* the pointer came up at `point` */
    INPUT_BUTTON_DOWN, /* a key, a pad button, or a mouse button but the left: see `buttons` */
    INPUT_BUTTON_UP,
    INPUT_STEER,    /* `point` is a direction no longer than 1, and holds until the next one */
    INPUT_INTERRUPT /* focus was lost or play paused: release everything, activate nothing */
} InputKind;

typedef enum Device { DEVICE_POINTER, DEVICE_KEYBOARD, DEVICE_PAD } Device;

/* What a button means. One key can mean several things: Esc is both back and pause. */
typedef enum Button {
    BUTTON_UP = 1 << 0,
    BUTTON_DOWN = 1 << 1,
    BUTTON_LEFT = 1 << 2,
    BUTTON_RIGHT = 1 << 3,
    BUTTON_ACTION = 1 << 4, /* bomb or jump */
    BUTTON_FOCUS = 1 << 5,
    BUTTON_PAUSE = 1 << 6,
    BUTTON_RETRY = 1 << 7,
    BUTTON_SCREENSHOT = 1 << 8,
    BUTTON_HIT_AREAS = 1 << 9,
    BUTTON_CONFIRM = 1 << 10,
    BUTTON_BACK = 1 << 11,
    BUTTON_FULLSCREEN = 1 << 12,
    BUTTON_WHEEL_UP = 1 << 13, /* one notch of the mouse wheel; no INPUT_BUTTON_UP follows */
    BUTTON_WHEEL_DOWN = 1 << 14
} Button;

typedef struct InputEvent {
    InputKind kind;
    Device device;
    Vec2 point;
    unsigned buttons; /* Button flags */
    int code;         /* which key or pad button it was */
    char character;   /* the ASCII character on that key, in upper case, or 0 */
    bool repeated;    /* sent again because it is being held */
    int pad;          /* which pad it came from, from 1, or 0 */
    int player;       /* in a game for two, whose it is, from 0, or -1 for neither's */
} InputEvent;

/* True for a fresh press that means any of `buttons`. */
static inline bool input_pressed(const InputEvent *event, unsigned buttons) {
    return event->kind == INPUT_BUTTON_DOWN && !event->repeated && (event->buttons & buttons);
}

/* 1 for a notch of the wheel away from the player, -1 for one toward them, and otherwise 0. */
static inline int input_wheel(const InputEvent *event) {
    return input_pressed(event, BUTTON_WHEEL_UP) - input_pressed(event, BUTTON_WHEEL_DOWN);
}

#endif
