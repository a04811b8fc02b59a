/* Stage 1, the harbour: formations that lead the cat from lane to lane, past turrets on barges. */
#ifndef GAME_ADVENTURE_HARBOUR_HARBOUR_H
#define GAME_ADVENTURE_HARBOUR_HARBOUR_H

#include "game/adventure/harbour/art.h"
#include "game/adventure/stage.h"

extern const Stage HARBOUR;
extern const BossKind POSTIE_BEAGLE, ADMIRAL_BULLDOG;

#endif
