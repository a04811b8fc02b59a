/* Game controllers, plugged in and out at any time. A stick or a trigger is read only from the pad
 * that last moved it on purpose, so that drift on an unused pad is ignored. Only unplugging the pad
 * last used pauses the game. */
#ifndef PLATFORM_PADS_H
#define PLATFORM_PADS_H

#include "platform/unknown_pads.h"
#include <meowstar/input.h>

/* Each pointer may be NULL. */
typedef struct Pads {
    SDL_GameController *in_use, *newest;
    SDL_GameController *owners[3]; /* of the two triggers, and of the stick */
    bool triggers_down[2];
    UnknownPads unknown;
} Pads;

typedef struct Shake {
    float heavy, light; /* each motor's strength, from 0 to 1 */
    Uint32 milliseconds;
} Shake;

/* Starts looking for pads. Those already plugged in arrive as events. Finding them can be slow, so
 * do it after the first frame. */
void pads_start(void);

/* True if the SDL event gives a game event. Buttons have a code but no Button flags yet, and the
 * stick comes as INPUT_STEER with no dead zone. */
bool pads_translate(Pads *pads, const SDL_Event *event, InputEvent *input);

/* Shakes the pad in use, if it has motors. */
void pads_shake(const Pads *pads, Shake shake);

#endif
