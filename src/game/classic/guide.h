/* What "How to play" says of this mode. */
#ifndef GAME_CLASSIC_GUIDE_H
#define GAME_CLASSIC_GUIDE_H

#include "game/ui/guide.h"

extern const Guide CLASSIC_GUIDE;

#endif
