/* Rooftop Run as the play scene sees it: input in, and status, cues and quads out. */
#include "game/rooftops/pilot.h"
#include "game/rooftops/rooftops.h"
#include "game/rooftops/state.h"
#include "game/rooftops/view/art.h"
#include "support/check.h"

typedef struct Fixture {
    Profile profile;
    Cues cues;
    RoofPilot pilot;
    Run *run;
    Rooftops *game;
    DrawList *list;
} Fixture;

static void begin(Fixture *f, uint32_t seed, Progress progress) {
    *f = (Fixture){.profile = {.settings = DEFAULT_SETTINGS, .records.progress = progress}};
    Launch launch = {.start = {.mode = MODE_ROOFTOPS, .seed = seed}};
    f->run = run_create(&ROOFTOPS_MODE, &launch, &f->profile, &f->cues);
    f->game = f->run->state;
    f->list = draw_list_create(2048);
}

static void end(const Fixture *f) {
    draw_list_destroy(f->list);
    run_destroy(f->run);
}

static void play_well(Fixture *f, int ticks) {
    for (int i = 0; i < ticks; i++) {
        roof_pilot_play(f->run, &f->pilot);
        run_tick(f->run);
    }
}

static void lose(const Fixture *f) {
    while (!f->run->status.over) {
        run_tick(f->run);
    }
}

static bool heard(Fixture *f, Sound sound) {
    bool was_cued = f->cues.sounds >> sound & 1;
    f->cues.sounds &= ~((uint64_t)1 << sound);
    return was_cued;
}

static const Quad *find(const Fixture *f, RoofPicture name, float blend) {
    draw_list_begin(f->list, blend);
    run_draw(f->run, f->list);
    for (int i = 0; i < f->list->count; i++) {
        if (f->list->quads[i].picture == &ROOF_ART[name]) {
            return &f->list->quads[i];
        }
    }
    return NULL;
}

static bool jumps_after(InputEvent first, InputEvent second) {
    Fixture f;
    begin(&f, 1, (Progress){0});
    run_input(f.run, &first);
    run_input(f.run, &second);
    run_tick(f.run);
    bool jumped = f.game->rules.cat.body.vy > 0;
    CHECK(heard(&f, SOUND_JUMP) == jumped);
    end(&f);
    return jumped;
}

static void the_pointer_action_and_confirm_are_all_the_one_button(void) {
    const InputEvent move = {INPUT_MOVE}, press = {INPUT_PRESS};
    CHECK(jumps_after(press, move));
    CHECK(jumps_after(press, (InputEvent){INPUT_RELEASE}));
    CHECK(jumps_after(move, (InputEvent){INPUT_BUTTON_DOWN, .buttons = BUTTON_ACTION}));
    CHECK(jumps_after(move, (InputEvent){INPUT_BUTTON_DOWN, .buttons = BUTTON_CONFIRM}));
    CHECK(!jumps_after(move, (InputEvent){INPUT_BUTTON_DOWN, .buttons = BUTTON_FOCUS}));
    CHECK(!jumps_after(
        move, (InputEvent){INPUT_BUTTON_DOWN, .buttons = BUTTON_ACTION, .repeated = true}));
    CHECK(!jumps_after(press, (InputEvent){INPUT_INTERRUPT}));
}

static void the_score_is_metres_and_fish_and_is_final_at_the_crash(void) {
    Fixture f;
    begin(&f, 1, (Progress){0});
    play_well(&f, 1200);
    lose(&f);
    RunStatus status = f.run->status;
    CHECK(status.distance > 190 && f.game->rules.fish_eaten > 10);
    CHECK_EQUAL(status.score, status.distance + 10 * f.game->rules.fish_eaten);
    CHECK(!status.finished);
    for (int tick = 0; tick < 30; tick++) {
        run_input(f.run, &(InputEvent){INPUT_PRESS});
        run_tick(f.run);
    }
    CHECK(f.run->status.finished);
    CHECK_EQUAL(f.run->status.score, status.score);
    end(&f);
}

static void a_cat_that_misses_every_house_falls_off_the_screen(void) {
    Fixture f;
    begin(&f, 1, (Progress){0});
    f.game->rules.course.houses[1].roof = 0;
    lose(&f);
    CHECK(heard(&f, SOUND_FALL) && !heard(&f, SOUND_CRASH));
    CHECK(f.game->rules.cat.body.y < 0);
    end(&f);
}

static void a_crash_splats_and_tumbles_backward_off_the_screen(void) {
    for (int calm = 0; calm < 2; calm++) {
        Fixture f;
        begin(&f, 1, (Progress){0});
        f.profile.settings.calm = calm;
        f.game->rules.course.houses[1].roof += CAT_HEIGHT;
        lose(&f);
        CHECK(heard(&f, SOUND_CRASH) && find(&f, ROOF_SPLAT, 1));
        CHECK((f.game->view.camera->position.y == 0) == calm);
        play_well(&f, 120);
        const Quad *cat = find(&f, ROOF_TUMBLE, 1);
        CHECK(cat && cat->centre.y < -CAT_HEIGHT && cat->centre.x < CAT_HOME_X);
        end(&f);
    }
}

static void a_cat_that_only_clips_a_roof_hangs_from_its_edge(void) {
    Fixture f;
    begin(&f, 1, (Progress){0});
    lose(&f);
    CHECK(find(&f, ROOF_CLING, 1) && !find(&f, ROOF_SPLAT, 1));
    end(&f);
}

static void the_glide_lesson_needs_the_umbrella(void) {
    for (uint32_t seed = 1; seed <= 40; seed++) {
        Fixture f;
        begin(&f, seed, (Progress){0});
        while (!(f.run->status.progress.lessons & LESSON_GLIDE) && !f.run->status.over) {
            play_well(&f, 1);
        }
        CHECK(heard(&f, SOUND_UMBRELLA) && !f.run->status.over);
        end(&f);
    }
}

static void the_first_run_teaches_the_jump_and_then_the_glide(void) {
    Fixture f;
    begin(&f, 1, (Progress){0});
    play_well(&f, 90);
    CHECK(find(&f, ROOF_POINTER, 1) && !find(&f, ROOF_UMBRELLA, 1));
    play_well(&f, 120);
    CHECK_EQUAL(f.run->status.progress.lessons, LESSON_JUMP);
    CHECK(!find(&f, ROOF_POINTER, 1));
    while (!find(&f, ROOF_POINTER, 1)) {
        CHECK(!heard(&f, SOUND_UMBRELLA));
        play_well(&f, 1);
    }
    CHECK(find(&f, ROOF_UMBRELLA, 1));
    play_well(&f, 300);
    CHECK_EQUAL(f.run->status.progress.lessons, LESSON_JUMP | LESSON_GLIDE);
    end(&f);

    begin(&f, 1, (Progress){.lessons = LESSON_JUMP});
    play_well(&f, 90);
    CHECK(!find(&f, ROOF_POINTER, 1));
    lose(&f);
    CHECK_EQUAL(f.run->status.progress.lessons, 0);
    end(&f);
}

static void the_flag_stands_at_the_best_distance_and_passing_it_cheers_once(void) {
    Fixture f;
    begin(&f, 1, (Progress){.best_distance = 300});
    CHECK(!find(&f, ROOF_POLE, 1));
    while (f.run->status.distance < 300 && !f.run->status.over) {
        play_well(&f, 1);
    }
    const Quad *pole = find(&f, ROOF_POLE, 1);
    CHECK(pole && !heard(&f, SOUND_CHEER));
    CHECK_NEAR(pole->centre.x, CAT_HOME_X, CAT_TOP_SPEED);
    play_well(&f, 10);
    CHECK(heard(&f, SOUND_CHEER));
    play_well(&f, 300);
    CHECK(!heard(&f, SOUND_CHEER));
    end(&f);
}

/* Tick after tick, a frame blended at 0 must show the street where the last tick left it. */
static void reusing_a_block_does_not_jolt_the_street(void) {
    Fixture f;
    begin(&f, 1, (Progress){0});
    for (int tick = 0; tick < 1200; tick++) {
        double before =
            (double)f.game->rules.course.origin - (double)f.game->view.street->position.x;
        play_well(&f, 1);
        CHECK_NEAR((double)f.game->rules.course.origin -
                       (double)f.game->view.street->previous.position.x,
                   before, 0.001);
    }
    CHECK(f.game->rules.course.blocks[0].number > COURSE_BLOCKS);
    end(&f);
}

static int score_on(uint32_t seed) {
    Fixture f;
    begin(&f, seed, (Progress){0});
    play_well(&f, 3600);
    int score = f.run->status.score;
    end(&f);
    return score;
}

static void the_seed_decides_the_street(void) {
    CHECK_EQUAL(score_on(7), score_on(7));
    CHECK(score_on(7) != score_on(8));
}

int main(void) {
    RUN(the_pointer_action_and_confirm_are_all_the_one_button);
    RUN(the_score_is_metres_and_fish_and_is_final_at_the_crash);
    RUN(a_cat_that_misses_every_house_falls_off_the_screen);
    RUN(a_crash_splats_and_tumbles_backward_off_the_screen);
    RUN(a_cat_that_only_clips_a_roof_hangs_from_its_edge);
    RUN(the_glide_lesson_needs_the_umbrella);
    RUN(the_first_run_teaches_the_jump_and_then_the_glide);
    RUN(the_flag_stands_at_the_best_distance_and_passing_it_cheers_once);
    RUN(reusing_a_block_does_not_jolt_the_street);
    RUN(the_seed_decides_the_street);
    return 0;
}
