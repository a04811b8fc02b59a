/* What becomes of a beaten dog. A small one tumbles away. A big one's machine comes apart, and it
 * bails out. All of it shrinks as it falls, beneath the dogs that still fight. */
#ifndef GAME_ADVENTURE_VIEW_WRECKS_H
#define GAME_ADVENTURE_VIEW_WRECKS_H

#include "game/adventure/view/look.h"

void emit_wreck(Effects *effects, const Look *look, Vec2 position);

void emit_tumble(Effects *effects, const Picture *picture, Vec2 position, bool on_stage_sheet);

#endif
