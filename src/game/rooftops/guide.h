/* What "How to play" says of this mode. */
#ifndef GAME_ROOFTOPS_GUIDE_H
#define GAME_ROOFTOPS_GUIDE_H

#include "game/ui/guide.h"

extern const Guide ROOFTOPS_GUIDE;

#endif
