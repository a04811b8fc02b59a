/* The hidden kitten. A twitching tail and a mew give its hiding place away, it peeps out at a cat
 * that comes near, and once rescued it leaps to that cat. The view keeps no state of it. */
#ifndef GAME_ADVENTURE_VIEW_KITTEN_VIEW_H
#define GAME_ADVENTURE_VIEW_KITTEN_VIEW_H

#include "game/adventure/rules/campaign.h"
#include "game/adventure/view/effects.h"

/* Adds its painters to the field. */
void kitten_view_init(Node *field, const Campaign *campaign);

void kitten_view_tick(const Campaign *campaign, Effects *effects);

#endif
