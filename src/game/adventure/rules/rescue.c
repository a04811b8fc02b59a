#include "game/adventure/rules/rescue.h"

enum { TICKS_A_RESCUE = 2 * TICKS_PER_SECOND, LONGEST_RESCUE_TICKS = 10 * TICKS_PER_SECOND };

static int ticks_needed(const Cat *cat) {
    return int_clamp((cat->rescues + 1) * TICKS_A_RESCUE, 0, LONGEST_RESCUE_TICKS);
}

float rescue_progress(const Cat *cat) {
    return progress_of(cat->rescue_ticks, ticks_needed(cat));
}

/* It gets no new bombs, or being knocked out would be a way to win them. */
static void set_free(Cat *cat) {
    cat->is_out = cat->is_adrift = false;
    cat->rescue_ticks = 0;
    cat->rescues++;
    cat->shield_ticks = HIT_SHIELD_TICKS;
    cat_note(cat, EVENT_CAT_RESCUED, 0);
}

void rescue_tick(Cats *cats, bool at_once) {
    for (Cat *cat = cats->all; cat < cats->all + cats->count; cat++) {
        const Cat *partner = cats_nearest(cats, cat->position);
        cat->is_adrift = cat->is_out && !partner->is_out;
        if (!cat->is_adrift) {
            continue;
        }
        cat->rescue_ticks += vec2_distance(cat->position, partner->position) < RESCUE_REACH;
        if (at_once || cat->rescue_ticks >= ticks_needed(cat)) {
            set_free(cat);
        }
    }
}
