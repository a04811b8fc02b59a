/* The game in a window. A frame is: events, the ticks that are due, cues, and a picture if it
 * differs from the last. It is told the time, so that a test can drive it with its own clock. */
#ifndef APP_DESKTOP_H
#define APP_DESKTOP_H

#include "app/presenter.h"
#include "app/sound_player.h"
#include "engine/pacer.h"
#include "platform/events.h"
#include "platform/window.h"

typedef struct Desktop {
    App app;
    Window window;
    bool has_window, has_pads;
    Events events;
    SoundPlayer sound_player;
    Presenter presenter;
    Pacer pacer;
    int64_t ticks;
    double seconds_since_resize; /* negative when no resize is waiting to settle */
    double seconds_still;        /* since the last event or change of picture */
    bool quit;
} Desktop;

/* Call desktop_close even if it fails. */
bool desktop_open(Desktop *desktop, const Options *options);
int desktop_close(Desktop *desktop);

/* Runs one frame, `seconds` after the last. Returns true if it presented a picture. */
bool desktop_frame(Desktop *desktop, double seconds);

/* Does all the work of a frame except drawing it. */
void desktop_update(Desktop *desktop, double seconds);

/* A frame does this for each event that is waiting. */
void desktop_handle_event(Desktop *desktop, const Event *event);

/* True when the window is minimised, or nothing has happened for a while. Frames can then wait
 * for an event. */
bool desktop_is_idle(const Desktop *desktop);

/* Runs every tick of a wait, however long, before the event that ended it is handled. */
void desktop_catch_up(Desktop *desktop, double seconds);

/* Records how long a presented frame took, for the debugging overlay. */
void desktop_note_frame_time(Desktop *desktop, double seconds);

bool desktop_is_running(const Desktop *desktop);

#endif
