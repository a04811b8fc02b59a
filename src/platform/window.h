/* The window: resizable, HiDPI, and with a canvas to draw on. */
#ifndef PLATFORM_WINDOW_H
#define PLATFORM_WINDOW_H

#include "platform/canvas.h"

typedef struct WindowRequest {
    const char *title;
    const Picture *icon;
    const DrawList *first_frame;
    int width, height; /* 0 to fit the desktop */
    bool exact;        /* use that size even if the desktop is smaller */
    bool fullscreen;
} WindowRequest;

typedef struct Window {
    SDL_Window *handle;
    Canvas canvas;
    bool fullscreen;
} Window;

/* Starts SDL's video. Returns false if there is no display. */
bool window_start_video(void);

/* Shows a message box. That waits for a click, so it does nothing unless the game is on a real
 * display. */
void window_show_error(const char *title, const char *message);

/* On failure the cause is in SDL_GetError. */
bool window_open(Window *window, const WindowRequest *request, const Assets *assets);
void window_close(Window *window);

void window_set_fullscreen(Window *window, bool fullscreen);
bool window_is_minimised(const Window *window);

/* Gets the size of the window. Returns false if it is fullscreen or maximised, because that size
 * should not be saved. */
bool window_normal_size(const Window *window, int *width, int *height);

double window_refresh_seconds(const Window *window);

#endif
