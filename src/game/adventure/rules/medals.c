#include "game/adventure/rules/medals.h"

bool medals_are_offered(const Campaign *campaign) {
    const Battle *battle = &campaign->battle;
    bool joined_at_boss =
        campaign->start.at_boss && battle->stage_number == campaign->start.checkpoint.stage;
    return battle->stage->goals && !joined_at_boss;
}

static MedalProgress count_towards(int count, int goal, bool is_over) {
    return (MedalProgress){int_clamp(count, 0, goal), goal, .is_lost = is_over && count < goal};
}

MedalProgress medal_progress(const Campaign *campaign, Medal medal) {
    const Battle *battle = &campaign->battle;
    const MedalGoals *goals = battle->stage->goals;
    const Tally *tally = &battle->score.tally;
    const StageResult *result = &campaign->results[battle->stage_number - 1];
    KittenState kitten = campaign->kitten.state;
    bool is_cleared = result->grade != GRADE_NONE;
    bool is_over = is_cleared || campaign->state == CAMPAIGN_LOST;
    switch (medal) {
    case MEDAL_NO_LOSS:
        return count_towards(is_cleared && !result->lives_lost, 1, result->lives_lost > 0);
    case MEDAL_DOGS:
        return count_towards(result->kills, goals->dogs[battle->difficulty], is_over);
    case MEDAL_CHAIN:
        return count_towards(tally->best_chain, goals->chain[battle->difficulty], is_over);
    default:
        return count_towards(kitten == KITTEN_RESCUED, 1, is_over || kitten == KITTEN_MISSED);
    }
}

unsigned medals_won(const Campaign *campaign) {
    unsigned medals = 0;
    for (Medal medal = 0; medal < MEDAL_COUNT && medals_are_offered(campaign); medal++) {
        MedalProgress progress = medal_progress(campaign, medal);
        medals |= progress.done == progress.goal ? 1u << medal : 0;
    }
    return medals;
}
