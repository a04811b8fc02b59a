/* Stage 1, the harbour: formations that lead the cat from lane to lane, past turrets on barges. */
#ifndef GAME_ADVENTURE_STAGES_HARBOUR_HARBOUR_H
#define GAME_ADVENTURE_STAGES_HARBOUR_HARBOUR_H

#include "game/adventure/rules/stage.h"

#define WATER_SPEED 42.0f

/* Where the chain leaves the Admiral's ship, from its centre. */
#define ANCHOR_PIVOT ((Vec2){-34, -16})

extern const Stage HARBOUR;
extern const BossKind POSTIE_BEAGLE, ADMIRAL_BULLDOG;
extern const EnemyKind BARGE, PARCEL, ANCHOR, POSTIE_BODY, BULLDOG_BODY;

#endif
