/* What "How to play" says of this mode, and of its medals. */
#ifndef GAME_ADVENTURE_GUIDE_GUIDE_H
#define GAME_ADVENTURE_GUIDE_GUIDE_H

#include "game/ui/guide.h"

extern const Guide ADVENTURE_GUIDE, MEDALS_GUIDE;

#endif
