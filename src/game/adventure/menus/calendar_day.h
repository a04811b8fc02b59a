/* What the calendar tells of the chosen day: its flight and its best. */
#ifndef GAME_ADVENTURE_MENUS_CALENDAR_DAY_H
#define GAME_ADVENTURE_MENUS_CALENDAR_DAY_H

#include "game/core/game.h"

/* Each fills `area` from the top. The full one has pictures, and needs about 330 points; the brief
 * one needs 160. */
void day_draw_in_full(const Game *game, Day day, Rect area, DrawList *list);
void day_draw_in_brief(const Game *game, Day day, Rect area, DrawList *list);

#endif
