#include "game/adventure/adventure.h"

#include "game/adventure/pilot/expert.h"
#include "game/adventure/stages/stage_looks.h"
#include "game/adventure/stages/stages.h"
#include "game/adventure/state.h"
#include "game/adventure/view/hit_areas.h"

static CampaignStart start_of(const Run *run) {
    const Launch *launch = &run->launch;
    CampaignStart start = {
        .stages = STAGES,
        .seed = launch->seed,
        .checkpoint = campaign_new_checkpoint(launch->stage, launch->difficulty, launch->at_boss),
        .with_opening =
            launch->stage <= 1 && !launch->resumed && !launch->practice && !launch->skips_story,
        .at_boss = launch->at_boss,
        .one_stage = launch->practice};
    if (launch->resumed) {
        start.checkpoint = run->profile->saved.checkpoint;
    }
    return start;
}

/* The view has had the events by now. */
static void report(Run *run) {
    Campaign *campaign = &adventure_of(run)->campaign;
    Battle *battle = &campaign->battle;
    RunStatus *status = &run->status;
    battle->events.count = 0;
    status->score = score_with_bonus(&battle->score);
    status->stage = battle->stage_number;
    status->over = campaign->state == CAMPAIGN_LOST;
    status->cleared = campaign->cleared;
    status->finished = campaign->finished;
    if (!run->launch.practice) {
        status->checkpoint = campaign->checkpoint;
    }
    if (!run->launch.piloted) {
        status->progress.adventure_reached = 2 * (status->stage - 1) + campaign->reached_boss;
    }
}

static void pass_on_pointer_mode(const Run *run) {
    adventure_of(run)->campaign.battle.steering.follows_pointer =
        run->profile->settings.follow_mouse && !run->launch.piloted;
}

static void start(Run *run) {
    Adventure *adventure = adventure_of(run);
    CampaignStart start = start_of(run);
    campaign_init(&adventure->campaign, &start);
    battle_view_init(&adventure->view, run, &adventure->campaign, STAGE_LOOKS);
    report(run);
}

static void stop(Run *run) {
    campaign_free(&adventure_of(run)->campaign);
}

static void input(Run *run, const InputEvent *event) {
    Adventure *adventure = adventure_of(run);
    pass_on_pointer_mode(run);
    campaign_input(&adventure->campaign, event);
    battle_view_follow_input(&adventure->view);
    report(run);
}

static void tick(Run *run) {
    Adventure *adventure = adventure_of(run);
    pass_on_pointer_mode(run);
    campaign_tick(&adventure->campaign);
    battle_view_tick(&adventure->view);
    report(run);
}

static void use_sheets(const Run *run, DrawList *list) {
    battle_view_use_sheets(&adventure_of(run)->view, list);
}

static void draw_hit_areas(const Run *run, DrawList *list) {
    const Campaign *campaign = &adventure_of(run)->campaign;
    if (!campaign_tells_story(campaign)) {
        hit_areas_draw(&campaign->battle, list);
    }
}

static void pilot(Run *run, void *memory) {
    expert_play(memory, &adventure_of(run)->campaign.battle, run);
}

const Mode ADVENTURE_MODE = {
    .state_size = sizeof(Adventure),
    .pilot_size = sizeof(Expert),
    .world_size = {.nodes = VIEW_NODES, .actions = VIEW_ACTIONS},
    .pause_button = {304, 464},
    .steered = true,
    .start = start,
    .stop = stop,
    .input = input,
    .tick = tick,
    .use_sheets = use_sheets,
    .draw_hit_areas = draw_hit_areas,
    .pilot = pilot,
};
