/* A hash of all the state that the rules depend on. Equal games have equal hashes on every
 * platform. State that is added to the rules is added here too. */
#ifndef GAME_ADVENTURE_RULES_CAMPAIGN_HASH_H
#define GAME_ADVENTURE_RULES_CAMPAIGN_HASH_H

#include "game/adventure/rules/campaign.h"

uint64_t campaign_hash(const Campaign *campaign);

#endif
