#include "game/adventure/adventure.h"

#include "game/adventure/battle.h"
#include "game/adventure/lessons.h"
#include "game/adventure/pilot/expert.h"
#include "game/adventure/screens/cards.h"
#include "game/adventure/screens/hit_areas.h"
#include "game/adventure/screens/hud.h"
#include "game/adventure/screens/story.h"

static void paint_overlay(const Node *node, DrawList *list) {
    const Battle *battle = node->owner;
    if (journey_tells_story(&battle->journey)) {
        story_draw(battle, list);
    } else {
        hud_draw(battle, list);
        cards_draw(battle, list);
    }
}

static void start(Run *run) {
    Battle *battle = battle_of(run);
    battle->run = run;
    battle->random.state = run->launch.seed;
    battle->decoration.state = ~(uint64_t)run->launch.seed;
    battle_init(battle);
    node_add(run->root, 1)->paint = paint_overlay;
    journey_start(battle);
}

static void input(Run *run, const InputEvent *event) {
    Battle *battle = battle_of(run);
    steering_input(battle, event);
    bool skips = event->kind == INPUT_PRESS || input_pressed(event, BUTTON_CONFIRM | BUTTON_ACTION);
    bool skipped = skips && journey_skip(battle);
    /* The press that skips a card spends no bomb, unless the cat's life hangs on it. */
    if (input_pressed(event, BUTTON_ACTION) &&
        (battle->cat.doom || (journey_is_fighting(battle) && !skipped))) {
        cat_bomb(battle);
    }
}

static void update(Node *root) {
    journey_tick(root->owner);
    lessons_tick(root->owner);
}

static void tick(Run *run) {
    Battle *battle = battle_of(run);
    battle->frozen = battle->effects.stop_ticks > 0;
    if (battle->frozen) {
        battle->effects.stop_ticks--;
        world_hold_still(run->world);
    } else {
        world_tick(run->world, update);
    }
}

static void use_sheets(const Run *run, DrawList *list) {
    const Battle *battle = battle_of(run);
    if (journey_tells_story(&battle->journey)) {
        draw_use_sheet(list, story_of(battle->journey.chapter)->sheet);
        return;
    }
    draw_use_sheet(list, battle->stage->sheet);
    draw_use_sheet(list, &ADVENTURE_SHEET);
    draw_use_sheet(list, &CAST_SHEET);
}

/* A removed node's slot is free only after the tick, and a route may run two actions. */
const Mode ADVENTURE_MODE = {
    .state_size = sizeof(Battle),
    .pilot_size = sizeof(Expert),
    .world_size = {.nodes = 2 * MAX_ENEMIES + 48, .actions = 2 * MAX_ENEMIES + 16, .timers = 1},
    .pause_button = {304, 464},
    .start = start,
    .input = input,
    .tick = tick,
    .use_sheets = use_sheets,
    .draw_hit_areas = hit_areas_draw,
    .pilot = expert_play,
};
