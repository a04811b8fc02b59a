/* Between the game and the things in the player's hands: the game is told what they are, and they
 * are hidden, confined and shaken as it asks. */
#ifndef APP_DEVICES_H
#define APP_DEVICES_H

#include "game/core/game.h"
#include "platform/events.h"

/* Call at the start, and when the keyboard's layout changes. */
void devices_read_keyboard(Game *game);

void devices_give_input(const Events *events, Game *game, const InputEvent *input);

void devices_announce_unknown_pad(Game *game);

/* Call once a frame, after the ticks. */
void devices_update(Events *events, Game *game);

#endif
