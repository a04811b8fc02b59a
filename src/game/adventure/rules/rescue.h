/* A cat that is out while its partner flies on is adrift in a bubble. It can steer, but not fire or
 * be hit. The two free it by keeping close for a while, which grows with each rescue. */
#ifndef GAME_ADVENTURE_RULES_RESCUE_H
#define GAME_ADVENTURE_RULES_RESCUE_H

#include "game/adventure/rules/cats.h"

#define RESCUE_REACH 56.0f

/* With `at_once`, as between stages, the bubble bursts wherever the partner is. */
void rescue_tick(Cats *cats, bool at_once);

/* How far its rescue has got, from 0 to 1. */
float rescue_progress(const Cat *cat);

#endif
