#include "platform/events.h"

#include "engine/view.h"

static char printable_upper_case(SDL_Keycode code) {
    return (char)(code > ' ' && code <= '~' ? SDL_toupper(code) : 0);
}

char events_key_label(int key) {
    return printable_upper_case(SDL_GetKeyFromScancode((SDL_Scancode)key));
}

static bool emit(Event *event, EventKind kind) {
    event->kind = kind;
    return true;
}

static bool emit_input(Event *event, InputEvent input) {
    event->input = input;
    return emit(event, EVENT_INPUT);
}

/* Mouse positions are in window units, which under HiDPI are not pixels. */
static InputEvent pointer_event(const Events *events, InputKind kind, int x, int y) {
    int width = 1;
    int height = 1;
    SDL_GetWindowSize(events->window, &width, &height);
    View view = view_fit(width, height);
    return (InputEvent){kind, DEVICE_POINTER, view_from_window(&view, vec2((float)x, (float)y))};
}

static bool left_button(Events *events, const SDL_MouseButtonEvent *button, Event *event) {
    bool down = button->state == SDL_PRESSED;
    bool press_was_swallowed = !down && events->stuck == STUCK_RELEASED;
    events->stuck = STUCK_NO;
    if (press_was_swallowed) {
        events->queued = pointer_event(events, INPUT_RELEASE, button->x, button->y);
        events->has_queued = true;
    }
    InputKind kind = down || press_was_swallowed ? INPUT_PRESS : INPUT_RELEASE;
    return emit_input(event, pointer_event(events, kind, button->x, button->y));
}

static bool mouse_button(Events *events, const SDL_MouseButtonEvent *button, Event *event) {
    if (button->button == SDL_BUTTON_LEFT) {
        return left_button(events, button, event);
    }
    if (button->button != SDL_BUTTON_RIGHT && button->button != SDL_BUTTON_MIDDLE) {
        return false;
    }
    InputKind kind = button->state == SDL_PRESSED ? INPUT_BUTTON_DOWN : INPUT_BUTTON_UP;
    InputEvent input = pointer_event(events, kind, button->x, button->y);
    input.buttons = button->button == SDL_BUTTON_RIGHT ? BUTTON_ACTION : BUTTON_FOCUS;
    return emit_input(event, input);
}

static bool follow_stuck_button(Events *events, Event *event) {
    if (events->stuck == STUCK_NO) {
        return false;
    }
    bool really_down = SDL_GetGlobalMouseState(NULL, NULL) & SDL_BUTTON_LMASK;
    if (!really_down) {
        events->stuck = STUCK_RELEASED;
    } else if (events->stuck == STUCK_RELEASED && SDL_GetMouseFocus() == events->window &&
               SDL_GetKeyboardFocus() == events->window) {
        SDL_Point at = {0, 0};
        SDL_GetMouseState(&at.x, &at.y);
        events->stuck = STUCK_NO;
        return emit_input(event, pointer_event(events, INPUT_PRESS, at.x, at.y));
    }
    return false;
}

static bool key(const SDL_KeyboardEvent *press, Event *event) {
    bool down = press->state == SDL_PRESSED;
    InputEvent input = {down ? INPUT_BUTTON_DOWN : INPUT_BUTTON_UP, DEVICE_KEYBOARD,
                        .code = (int)press->keysym.scancode,
                        .character = printable_upper_case(press->keysym.sym)};
    if (down && press->keysym.scancode == SDL_SCANCODE_RETURN && (press->keysym.mod & KMOD_ALT)) {
        input = (InputEvent){INPUT_BUTTON_DOWN, DEVICE_KEYBOARD, .buttons = BUTTON_FULLSCREEN};
    }
    /* The game repeats directions itself, at one rate for keys and pads. */
    return !press->repeat && emit_input(event, input);
}

static bool window_changed(Events *events, int change, Event *event) {
    switch (change) {
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_HIDDEN:
        if (events->stuck == STUCK_NO && (SDL_GetMouseState(NULL, NULL) & SDL_BUTTON_LMASK)) {
            events->stuck = STUCK_HELD;
        }
        return emit_input(event, (InputEvent){.kind = INPUT_INTERRUPT});
    case SDL_WINDOWEVENT_SIZE_CHANGED:
    case SDL_WINDOWEVENT_DISPLAY_CHANGED:
        return emit(event, EVENT_RESIZED);
    default:
        return emit(event, EVENT_EXPOSED);
    }
}

static bool translate(Events *events, const SDL_Event *raw, Event *event) {
    switch (raw->type) {
    case SDL_QUIT:
        return emit(event, EVENT_QUIT);
    case SDL_WINDOWEVENT:
        return window_changed(events, raw->window.event, event);
    case SDL_MOUSEMOTION:
        return emit_input(event, pointer_event(events, INPUT_MOVE, raw->motion.x, raw->motion.y));
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return mouse_button(events, &raw->button, event);
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return key(&raw->key, event);
    case SDL_KEYMAPCHANGED:
        return emit(event, EVENT_KEYBOARD_CHANGED);
    case SDL_DROPFILE:
        event->path = raw->drop.file;
        return emit(event, EVENT_FILE_DROPPED);
    case SDL_DROPTEXT:
        SDL_free(raw->drop.file);
        return false;
    case SDL_RENDER_DEVICE_RESET:
    case SDL_RENDER_TARGETS_RESET:
        return emit(event, EVENT_TEXTURES_LOST);
    case SDL_AUDIODEVICEREMOVED:
        return !raw->adevice.iscapture && emit(event, EVENT_AUDIO_LOST);
    case SDL_AUDIODEVICEADDED:
        return !raw->adevice.iscapture && emit(event, EVENT_AUDIO_FOUND);
    default:
        return pads_translate(&events->pads, raw, &event->input) && emit(event, EVENT_INPUT);
    }
}

bool events_poll(Events *events, Event *event) {
    if (events->has_queued) {
        events->has_queued = false;
        return emit_input(event, events->queued);
    }
    for (SDL_Event raw; SDL_PollEvent(&raw);) {
        if (translate(events, &raw, event)) {
            return true;
        }
    }
    return follow_stuck_button(events, event);
}
