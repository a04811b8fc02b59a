/* What the results say of a run, and the list of missions, which the start page shows too. */
#ifndef GAME_ROOFTOPS_VIEW_REPORT_H
#define GAME_ROOFTOPS_VIEW_REPORT_H

#include "game/rooftops/missions/missions.h"
#include "game/rooftops/view/view.h"

void report_draw(const RoofView *view, const MissionCard *card, Rect area, DrawList *list);

/* Fills `area` from its top with a row for each mission, and a line about the next umbrella. */
void report_draw_missions(const MissionCard *card, Rect area, DrawList *list);

#endif
