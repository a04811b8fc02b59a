/* Foreman Dachshund's body: a head, and segments that ride along the trail that it leaves. A hit
 * on any of them hurts him, but one on the head hurts most. */
#ifndef GAME_ADVENTURE_STAGES_FACTORY_LONG_BODY_H
#define GAME_ADVENTURE_STAGES_FACTORY_LONG_BODY_H

#include "game/adventure/rules/enemy.h"

typedef enum Bearing { BEARING_AT_CAT, BEARING_DOWN, BEARING_OUTWARD } Bearing;

extern const EnemyKind DACHSHUND_HEAD, DACHSHUND_SEGMENT, DACHSHUND_TURRET, DACHSHUND_TAIL;

/* Turns the segments that have guns, and fires each `lag` seconds after the one before it. */
void long_body_fire(Enemy *head, Bearing bearing, const Gun *guns, int clock, float lag);

#endif
