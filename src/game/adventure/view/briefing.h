/* The card before a Daily Flight: its date, twist, route, cat and weapon. */
#ifndef GAME_ADVENTURE_VIEW_BRIEFING_H
#define GAME_ADVENTURE_VIEW_BRIEFING_H

#include "game/adventure/rules/campaign.h"
#include "game/core/run.h"

/* It draws nothing once the flight has begun. */
void briefing_draw(const Campaign *campaign, const Run *run, DrawList *list);

/* A strip with the twist's badge, name and words. It needs TWIST_SHEET. */
void briefing_draw_twist(const Twist *twist, Rect area, DrawList *list);

#endif
