/* SDL's events as the game's: input in points, and the few things that the app must know of. */
#ifndef PLATFORM_EVENTS_H
#define PLATFORM_EVENTS_H

#include "platform/pads.h"

typedef enum EventKind {
    EVENT_INPUT,
    EVENT_QUIT,
    EVENT_RESIZED,
    EVENT_EXPOSED,
    EVENT_TEXTURES_LOST,
    EVENT_AUDIO_LOST,
    EVENT_AUDIO_FOUND,
    EVENT_KEYBOARD_CHANGED,
    EVENT_FILE_DROPPED
} EventKind;

typedef struct Event {
    EventKind kind;
    InputEvent input;
    char *path; /* of a dropped file; give it to SDL_free */
} Event;

/* SDL goes on believing in a mouse button that was held when the window lost focus, and swallows
 * the next press. This follows the real button until the two agree. */
typedef enum StuckButton { STUCK_NO, STUCK_HELD, STUCK_LET_GO } StuckButton;

typedef struct Events {
    SDL_Window *window;
    Pads pads;
    StuckButton stuck;
    InputEvent queued;
    bool has_queued;
} Events;

/* False when there are no more for now. */
bool events_poll(Events *events, Event *event);

/* The character that a letter, digit or punctuation key has on this keyboard, in upper case; 0
 * for other keys, and for one that the font cannot write. */
char events_key_label(int key);

#endif
