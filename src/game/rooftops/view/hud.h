/* The distance, chain, power-ups and score, in the top corners of the window. */
#ifndef GAME_ROOFTOPS_VIEW_HUD_H
#define GAME_ROOFTOPS_VIEW_HUD_H

#include "game/rooftops/rules/rules.h"
#include <meowstar/draw.h>

/* `best` is the distance to beat in metres, or 0. */
void roof_hud_draw(const RoofRules *rules, int best, DrawList *list);

/* Two lines on a dark strip. */
void roof_hud_draw_card(DrawList *list, const char *title, const char *detail, Vec2 centre);

#endif
