/* Whatever a player does, the recording of it plays back to the same trace. */
#include "fixture.h"
#include "game/classic/trace.h"
#include <stdlib.h>

enum { TICKS = 1500 };

static void fumble(ClassicFixture *fixture, Random *random) {
    static const InputKind KINDS[] = {INPUT_PRESS, INPUT_MOVE,    INPUT_MOVE,  INPUT_MOVE,
                                      INPUT_MOVE,  INPUT_RELEASE, INPUT_STEER, INPUT_INTERRUPT};
    InputKind kind = KINDS[random_below(random, 8)];
    float x = random_between(random, -0.7f, 0.7f);
    float y = random_between(random, -0.7f, 0.7f);
    Vec2 near_cat = vec2_add(fixture->cat->position, vec2(x * 40, y * 40));
    Vec2 at = kind == INPUT_STEER ? vec2(x, y) : near_cat;
    if (random_below(random, 200) == 0) {
        fixture->profile.settings.follow_mouse = !fixture->profile.settings.follow_mouse;
    }
    send_pointer(fixture, kind, at.x, at.y);
}

static void replay_gives_the_trace(const Recording *recording, const TraceRow *rows) {
    Replay replay;
    Problem problem;
    CHECK(replay_read(recording->lines.text, recording->lines.length, &replay, &problem));
    ClassicFixture fixture;
    fixture_open(&fixture, (Launch){.driver = DRIVER_REPLAY, .replay = &replay});
    for (int tick = 0; tick < TICKS; tick++) {
        TraceRow row;
        run_tick(fixture.run);
        trace_row(fixture.run, &row);
        CHECK_TEXT(row.text, rows[tick].text);
    }
    run_destroy(fixture.run);
}

static void a_live_game_and_its_recording_have_one_trace(void) {
    TraceRow *rows = calloc(TICKS, sizeof *rows);
    Recording recording = {0};
    CHECK(rows);
    for (uint32_t seed = 0; seed < 12; seed++) {
        ClassicFixture fixture;
        Random random = {seed};
        fixture_open(&fixture, (Launch){.start = {.seed = seed}, .recording = &recording});
        for (int tick = 0; tick < TICKS; tick++) {
            /* Now and then, more events in one tick than wait to be written. */
            for (int events = tick % 500 ? random_below(&random, 4) : 90; events > 0; events--) {
                fumble(&fixture, &random);
            }
            run_tick(fixture.run);
            trace_row(fixture.run, &rows[tick]);
        }
        CHECK(fixture.game->hero.shots_fired > 0);
        replay_gives_the_trace(&recording, rows);
        run_destroy(fixture.run);
    }
    recording_free(&recording);
    free(rows);
}

int main(void) {
    RUN(a_live_game_and_its_recording_have_one_trace);
}
