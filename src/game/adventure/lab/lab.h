/* Stage 5, the laboratory: fences that fall with either pylon, and vats that burst in chains. */
#ifndef GAME_ADVENTURE_LAB_LAB_H
#define GAME_ADVENTURE_LAB_LAB_H

#include "game/adventure/lab/art.h"
#include "game/adventure/stage.h"

extern const Stage LAB;
extern const BossKind IGOR, DR_DOG;

/* A pylon, with its partner four or seven lanes further in. */
extern const EnemyKind FENCE, LONG_FENCE;

extern const EnemyKind VAT;

/* The ground passes at this speed, and so does all that stands on it. */
#define LAB_SPEED 60.0f

#endif
