/* Game controllers, plugged in and out at any time. A stick or a trigger is read only from the pad
 * that last moved it on purpose, so that drift on an unused pad is ignored. Only unplugging the pad
 * last used pauses the game. */
#ifndef PLATFORM_PADS_H
#define PLATFORM_PADS_H

#include <SDL.h>
#include <meowstar/input.h>

/* Each pointer may be NULL. */
typedef struct Pads {
    SDL_GameController *in_use;
    SDL_GameController *owners[3]; /* of the two triggers, and of the stick */
    bool triggers_down[2];
} Pads;

/* Starts looking for pads. Those already plugged in arrive as events. Finding them can be slow, so
 * do it after the first frame. */
void pads_start(void);

/* True if the SDL event gives a game event. Buttons have a code but no Button flags yet, and the
 * stick comes as INPUT_STEER with no dead zone. */
bool pads_translate(Pads *pads, const SDL_Event *event, InputEvent *input);

#endif
