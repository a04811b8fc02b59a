#include "game/rooftops/rules/rules.h"

#include "engine/memory.h"

void roof_rules_init(RoofRules *rules, uint32_t seed, int best_before) {
    *rules = (RoofRules){.best_before = best_before};
    course_init(&rules->course, seed);
    rules->cat = roof_cat_make(rules->course.houses[0].roof, CAT_START_SPEED);
}

static void eat_fish(RoofRules *rules, RoofEvents *events) {
    while (
        events->fish_count < COUNT_OF(events->fish_places) &&
        course_take_fish(&rules->course, &rules->cat, &events->fish_places[events->fish_count])) {
        events->fish_count++;
        rules->fish_eaten++;
    }
}

static void update_score(RoofRules *rules, RoofEvents *events) {
    int metres = (int)(course_distance(&rules->course, &rules->cat) / POINTS_PER_METRE);
    rules->distance = metres > rules->distance ? metres : rules->distance;
    rules->score = rules->distance + FISH_SCORE * rules->fish_eaten;
    if (rules->best_before > 0 && rules->distance > rules->best_before && !rules->is_past_best) {
        rules->is_past_best = true;
        events->passed_best = true;
    }
}

RoofEvents roof_rules_tick(RoofRules *rules, CatButton button) {
    RoofEvents events = {0};
    if (rules->over) {
        return events;
    }
    RoofCat *cat = &rules->cat;
    events.origin_shift = course_advance(&rules->course, cat);
    float scroll_before = cat->scroll;
    events.cat = roof_cat_step(cat, rules->course.houses, COURSE_BLOCKS, button);
    events.scrolled = scroll_before - cat->scroll;

    eat_fish(rules, &events);
    update_score(rules, &events);
    events.fell = !events.cat.crashed && terrain_run_is_over(&cat->body);
    rules->over = events.cat.crashed || events.fell;
    return events;
}
