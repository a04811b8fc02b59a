/* Game controllers, plugged in and out at any time. The one last used is the one in use: only its
 * stick is heard, so that another lying on the sofa cannot drift, and only its loss interrupts. */
#ifndef PLATFORM_PADS_H
#define PLATFORM_PADS_H

#include <SDL.h>
#include <meowstar/input.h>

typedef struct Pads {
    bool any_in_use;
    SDL_JoystickID in_use;
    bool triggers_down[2];
} Pads;

/* Those already plugged in arrive as events. Finding them can be slow, so do it after the first
 * frame. */
void pads_start(void);

/* True if the SDL event gives a game event. Buttons have a code and no meaning yet, and the stick
 * comes as INPUT_STEER with no dead zone. */
bool pads_translate(Pads *pads, const SDL_Event *event, InputEvent *input);

#endif
