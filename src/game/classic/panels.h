/* What stands beside Classic's field in a wide window: the best scores and the controls. */
#ifndef GAME_CLASSIC_PANELS_H
#define GAME_CLASSIC_PANELS_H

#include "game/classic/state.h"

void classic_panels_add(Node *parent, int z);

#endif
