/* Every scene and every mode. */
#ifndef GAME_CATALOGUE_H
#define GAME_CATALOGUE_H

#include "game/core/game.h"

extern const Catalogue CATALOGUE;

#endif
