/* The medals during play: how near each one is, and a banner when one is won. A medal is in colour
 * once this game or an earlier one has won it. Nothing is drawn where none are offered. */
#ifndef GAME_ADVENTURE_VIEW_MEDAL_HUD_H
#define GAME_ADVENTURE_VIEW_MEDAL_HUD_H

#include "game/adventure/rules/medals.h"
#include "game/core/run.h"
#include "game/ui/side_panel.h"

typedef struct MedalBanner {
    unsigned announced; /* of those won in this stage */
    Medal medal;
    bool is_new; /* no earlier game had won it */
    int ticks;   /* left */
} MedalBanner;

/* What has been won already is not announced. */
void medal_banner_init(MedalBanner *banner, Node *field, const Campaign *campaign);
void medal_banner_tick(MedalBanner *banner, const Run *run, const Campaign *campaign);

void medal_panel_draw(Column *column, const Run *run, const Campaign *campaign, DrawList *list);

/* The small form, for the top row of a narrow window. `shelf` is the Layout's. */
void medal_strip_draw(const Run *run, const Campaign *campaign, float shelf, DrawList *list);

#endif
