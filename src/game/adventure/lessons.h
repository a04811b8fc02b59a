/* The hints of a first game: moving, focusing and the bomb. Each stays until the player has done
 * it, and is worded for the device in use. */
#ifndef GAME_ADVENTURE_LESSONS_H
#define GAME_ADVENTURE_LESSONS_H

#include "game/adventure/basics.h"

void lessons_tick(Battle *battle);

#endif
