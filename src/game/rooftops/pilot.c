#include "game/rooftops/pilot.h"

#include "game/rooftops/state.h"

/* Ticks from now. Empty when last < first. */
typedef struct JumpWindow {
    int first, last;
} JumpWindow;

/* `pair` is the house that the cat is leaving and the one after it. */
static bool jump_works(RoofCat cat, const House *pair, bool glides) {
    for (int tick = 0; tick < ARC_MAX_TICKS && cat.body.y > 0; tick++) {
        CatEvents events = roof_cat_step(&cat, pair, 2, full_jump_button(tick, glides));
        if (events.bumped || events.crashed) {
            return false;
        }
        if (events.landed) {
            return roof_cat_feet(&cat) == pair[1].roof &&
                   roof_cat_street_x(&cat) + CAT_WIDTH / 2 >= pair[1].left;
        }
    }
    return false;
}

static JumpWindow find_window(RoofCat cat, const House *pair, bool glides) {
    JumpWindow best = {0, -1};
    int first = 0;
    for (int wait = 0; cat.coyote_ticks > 0; wait++) {
        if (!jump_works(cat, pair, glides)) {
            first = wait + 1;
        } else if (wait - first > best.last - best.first) {
            best = (JumpWindow){first, wait};
        }
        CatEvents events = roof_cat_step(&cat, pair, 2, (CatButton){0});
        if (events.landed || events.bumped || events.crashed) {
            break;
        }
    }
    return best;
}

bool roof_pilot_plan(RoofPilot *pilot, const Run *run) {
    const Rooftops *game = run->state;
    int block = course_block_underfoot(&game->rules.course, &game->rules.cat);
    if (block < 0 || (pilot->has_plan && run->ticks <= pilot->jump_tick)) {
        return false;
    }
    const House *pair = &game->rules.course.houses[block];
    JumpWindow window = find_window(game->rules.cat, pair, false);
    bool is_gap = pair[1].left > house_right(pair);
    pilot->glides = is_gap && window.last - window.first < FAIR_WINDOW_TICKS;
    if (pilot->glides) {
        window = find_window(game->rules.cat, pair, true);
    }
    pilot->first_tick = run->ticks + window.first;
    pilot->last_tick = run->ticks + window.last;
    pilot->jump_tick = (pilot->first_tick + pilot->last_tick + 1) / 2;
    pilot->umbrella_tick = pilot->jump_tick + ARC_UMBRELLA_TICK;
    pilot->has_plan = true;
    return true;
}

static void hold(RoofPilot *pilot, Run *run, bool down) {
    if (down != pilot->holding) {
        pilot->holding = down;
        run_input(run, &(InputEvent){.kind = down ? INPUT_BUTTON_DOWN : INPUT_BUTTON_UP,
                                     .device = DEVICE_KEYBOARD,
                                     .buttons = BUTTON_ACTION});
    }
}

void roof_pilot_follow(RoofPilot *pilot, Run *run) {
    CatButton jump = full_jump_button(run->ticks - pilot->jump_tick, false);
    bool opens_umbrella = pilot->glides && run->ticks == pilot->umbrella_tick;
    if (jump.pressed || opens_umbrella) {
        hold(pilot, run, false);
    }
    hold(pilot, run, jump.held || opens_umbrella);
}

void roof_pilot_play(Run *run, void *memory) {
    roof_pilot_plan(memory, run);
    roof_pilot_follow(memory, run);
}
