#include "platform/event_wait.h"

/* Pads are not read while another window has the focus. */
enum { FOCUSED_POLL_MILLISECONDS = 25, UNFOCUSED_POLL_MILLISECONDS = 100 };

void event_wait(Uint32 max_milliseconds) {
    if (SDL_NumJoysticks() <= 0) {
        SDL_WaitEventTimeout(NULL, (int)max_milliseconds);
        return;
    }
    /* With a pad plugged in, SDL's own wait wakes every millisecond to read it. */
    Uint32 step = SDL_GetKeyboardFocus() ? FOCUSED_POLL_MILLISECONDS : UNFOCUSED_POLL_MILLISECONDS;
    for (Uint32 waited = 0; waited < max_milliseconds && !SDL_PollEvent(NULL); waited += step) {
        SDL_Delay(step);
    }
}
