/* The distance, the fish and the score along the top of the screen. */
#ifndef GAME_ROOFTOPS_VIEW_HUD_H
#define GAME_ROOFTOPS_VIEW_HUD_H

#include "game/rooftops/rules/rules.h"
#include <meowstar/draw.h>

void roof_hud_draw(const RoofRules *rules, DrawList *list);

#endif
