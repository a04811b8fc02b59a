/* The card that ends a stage: it counts the bonus into the score, and stamps the grade. */
#ifndef GAME_ADVENTURE_VIEW_TALLY_CARD_H
#define GAME_ADVENTURE_VIEW_TALLY_CARD_H

#include "game/adventure/rules/campaign.h"
#include "game/core/cues.h"
#include <meowstar/draw.h>

/* `lift` is how far above its place it is, as it slides in and out. */
void tally_card_draw(const Campaign *campaign, float lift, DrawList *list);

/* Call once a tick. */
void tally_card_play_sounds(const Campaign *campaign, Cues *cues);

#endif
