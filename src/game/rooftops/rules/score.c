#include "game/rooftops/rules/score.h"

static const bool IS_LINK[FEAT_COUNT] = {
    [FEAT_ARCS] = true,          [FEAT_CLEAN_LANDINGS] = true, [FEAT_DOG_BOUNCES] = true,
    [FEAT_CRATE_BOUNCES] = true, [FEAT_BOWLED_OVER] = true,    [FEAT_HIGH_WAYS] = true,
    [FEAT_AWNINGS] = true,       [FEAT_UPDRAUGHTS] = true,     [FEAT_LINES] = true,
};

static void raise_to(int *count, int value) {
    *count = value > *count ? value : *count;
}

void roof_score_add(RoofScore *score, Feat feat, Vec2 place, RoofEvents *events) {
    int points = 0;
    score->feats[feat]++;
    if (IS_LINK[feat]) {
        score->chain++;
        score->chain_ticks = CHAIN_LAPSE_TICKS;
        raise_to(&score->feats[FEAT_LONGEST_CHAIN], score->chain);
        points = LINK_POINTS * int_clamp(score->chain, 1, MAX_CHAIN_FACTOR);
        score->bonus += points;
    }
    if (events->feat_count < MAX_FEAT_EVENTS) {
        events->feats[events->feat_count++] = (FeatEvent){feat, place, points};
    }
}

void roof_score_break_chain(RoofScore *score) {
    score->chain = score->chain_ticks = 0;
}

void roof_score_tick(RoofScore *score, int metres, bool is_running) {
    if (is_running && score->chain_ticks > 0 && --score->chain_ticks == 0) {
        roof_score_break_chain(score);
    }
    raise_to(&score->feats[FEAT_METRES], metres);
    score->feats[FEAT_SCORE] = score->feats[FEAT_METRES] + score->bonus;
}
