/* From the opening to the ending, and the ways in at the middle. */
#include "arena.h"
#include "game/adventure/stages/stage_looks.h"

static Battle *set_out(Arena *arena, Launch launch) {
    launch.mode = MODE_ADVENTURE;
    arena->run = run_create(&ADVENTURE_MODE, &launch, &arena->profile, &arena->cues);
    return &adventure_of(arena->run)->campaign.battle;
}

static void play_shielded_until(Battle *battle, CampaignState state) {
    for (int ticks = 0; campaign_of(battle)->state != state; ticks++) {
        CHECK(ticks < 5 * 60 * TICKS_PER_SECOND);
        battle->cat.shield_ticks = 2;
        play(battle, 1);
    }
}

static void presses_skip_the_opening_and_spend_no_bomb(void) {
    Arena arena = {.profile = {.settings = DEFAULT_SETTINGS}};
    Battle *battle = set_out(&arena, (Launch){.stage = 1});
    CHECK(campaign_of(battle)->state == CAMPAIGN_OPENING);
    for (int presses = 0; campaign_of(battle)->state == CAMPAIGN_OPENING; presses++) {
        CHECK(presses < 4);
        hold(battle, BUTTON_ACTION);
    }
    hold(battle, BUTTON_ACTION);
    play(battle, 30);
    CHECK(campaign_of(battle)->title_ticks == 0 && battle->cat.bombs == 3);
    CHECK(arena.cues.music == MUSIC_HARBOUR);
    run_destroy(arena.run);
}

static void the_next_stage_is_saved_as_plain_values_and_resumed_from_them(void) {
    Arena arena = {.profile = {.settings = DEFAULT_SETTINGS}};
    Battle *battle = set_out(&arena, (Launch){.difficulty = DIFFICULTY_HARD, .stage = 1});
    play_shielded_until(battle, CAMPAIGN_FADE_OUT);
    CHECK_EQUAL(arena.run->status.checkpoint.stage, 1);
    battle->cat.lives = 5;
    battle->cat.bombs = 1;
    battle->cat.weapon = WEAPON_YARN;
    battle->cat.power = 2;
    play_shielded_until(battle, CAMPAIGN_STAGE);
    int score = arena.run->status.score;
    play(battle, 400);
    CHECK(score > 0 && arena.run->status.score > score);
    CHECK_EQUAL(arena.run->status.progress.adventure_reached, 2);
    arena.profile.saved.checkpoint = arena.run->status.checkpoint;
    run_destroy(arena.run);

    battle = set_out(&arena, (Launch){.stage = 1, .resumed = true});
    const Cat *cat = &battle->cat;
    CHECK(battle->stage == STAGES[1] && battle->wave_clock == 0);
    CHECK(battle->difficulty == DIFFICULTY_HARD && arena.run->status.score == score);
    CHECK(cat->lives == 5 && cat->bombs == 1 && cat->weapon == WEAPON_YARN && cat->power == 2);
    run_destroy(arena.run);
}

static void practice_starts_at_any_boss_saves_nothing_and_ends_with_it(void) {
    for (int stage = 1; stage <= ADVENTURE_STAGES; stage++) {
        Arena arena = {.profile = {.settings = DEFAULT_SETTINGS}};
        Battle *battle =
            set_out(&arena, (Launch){.stage = stage, .practice = true, .at_boss = true});
        play(battle, 1);
        CHECK(battle->boss.kind == stage_last_wave(STAGES[stage - 1])->boss);
        CHECK(boss_shows_card(&battle->boss) && battle->boss.kind->phases[2]);
        CHECK(arena.cues.music == STAGE_LOOKS[stage - 1]->boss_music);
        play_shielded_until(battle, CAMPAIGN_FADE_OUT);
        play(battle, 1);
        CHECK(arena.run->status.cleared && arena.run->status.finished);
        CHECK_EQUAL(arena.run->status.checkpoint.stage, 0);
        run_destroy(arena.run);
    }
}

static void the_last_stage_leads_to_the_ending_and_then_the_results(void) {
    Arena arena = {.profile = {.settings = DEFAULT_SETTINGS}};
    Battle *battle = set_out(&arena, (Launch){.stage = ADVENTURE_STAGES});
    play_shielded_until(battle, CAMPAIGN_ENDING);
    CHECK(arena.run->status.cleared && !arena.run->status.finished);
    CHECK(arena.cues.music == MUSIC_ENDING);
    play(battle, 30 * TICKS_PER_SECOND);
    CHECK(arena.run->status.finished);
    run_destroy(arena.run);
}

int main(void) {
    RUN(presses_skip_the_opening_and_spend_no_bomb);
    RUN(the_next_stage_is_saved_as_plain_values_and_resumed_from_them);
    RUN(practice_starts_at_any_boss_saves_nothing_and_ends_with_it);
    RUN(the_last_stage_leads_to_the_ending_and_then_the_results);
}
