/* Stage 5, the laboratory: fences that fall with either pylon, and vats that burst in chains. */
#ifndef GAME_ADVENTURE_LAB_LAB_H
#define GAME_ADVENTURE_LAB_LAB_H

#include "game/adventure/lab/art.h"
#include "game/adventure/stage.h"

/* The ground passes at this speed, and so does all that stands on it. */
#define LAB_SPEED 60.0f

extern const Stage LAB;
extern const BossKind IGOR, DR_DOG;

/* A beam between two pylons, placed by its middle: three lanes long, seven, or turning. */
extern const EnemyKind FENCE, LONG_FENCE, TURNSTILE;

/* Its burst destroys whatever is near, other vats too, and hurts a boss. */
extern const EnemyKind VAT;

/* Dr. Dog's last phase, in pod.c. */
extern const Phase ESCAPE_VELOCITY;

#endif
