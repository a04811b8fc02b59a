/* Draws each enemy's Warning: an amber stripe over the place, and a sign. */
#ifndef GAME_ADVENTURE_WARNINGS_H
#define GAME_ADVENTURE_WARNINGS_H

#include "game/adventure/basics.h"

void warnings_init(Battle *battle);

#endif
