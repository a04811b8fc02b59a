/* Every scene and every mode. */
#ifndef GAME_CATALOGUE_H
#define GAME_CATALOGUE_H

#include "game/shared/game.h"

extern const Catalogue CATALOGUE;

#endif
