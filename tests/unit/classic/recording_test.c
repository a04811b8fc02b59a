/* Whatever a player does, the recording of it plays back to the same trace. */
#include "game/classic/trace.h"
#include "table.h"
#include <stdlib.h>

enum { TICKS = 1500 };

static void fumble(Table *table, Random *random) {
    static const InputKind KINDS[] = {INPUT_PRESS, INPUT_MOVE,    INPUT_MOVE,  INPUT_MOVE,
                                      INPUT_MOVE,  INPUT_RELEASE, INPUT_STEER, INPUT_INTERRUPT};
    InputKind kind = KINDS[random_below(random, 8)];
    float x = random_between(random, -0.7f, 0.7f);
    float y = random_between(random, -0.7f, 0.7f);
    Vec2 near_cat = vec2_add(table->cat->position, vec2(x * 40, y * 40));
    Vec2 at = kind == INPUT_STEER ? vec2(x, y) : near_cat;
    if (random_below(random, 200) == 0) {
        table->profile.settings.follow_mouse = !table->profile.settings.follow_mouse;
    }
    point(table, kind, at.x, at.y);
}

static void replay_gives_the_trace(const Recording *recording, const TraceRow *rows) {
    Replay replay;
    Problem problem;
    CHECK(replay_read(recording->text, recording->length, &replay, &problem));
    Table table;
    table_open(&table, (Launch){.replay = &replay});
    for (int tick = 0; tick < TICKS; tick++) {
        TraceRow row;
        run_tick(table.run);
        trace_row(table.run, &row);
        CHECK_TEXT(row.text, rows[tick].text);
    }
    run_destroy(table.run);
}

static void a_live_game_and_its_recording_have_one_trace(void) {
    TraceRow *rows = calloc(TICKS, sizeof *rows);
    Recording recording = {0};
    CHECK(rows);
    for (uint32_t seed = 0; seed < 12; seed++) {
        Table table;
        Random random = {seed};
        table_open(&table, (Launch){.seed = seed, .recording = &recording});
        for (int tick = 0; tick < TICKS; tick++) {
            /* Now and then, more events in one tick than wait to be written. */
            for (int events = tick % 500 ? random_below(&random, 4) : 90; events > 0; events--) {
                fumble(&table, &random);
            }
            run_tick(table.run);
            trace_row(table.run, &rows[tick]);
        }
        CHECK(table.game->hero.shots_fired > 0);
        replay_gives_the_trace(&recording, rows);
        run_destroy(table.run);
    }
    recording_free(&recording);
    free(rows);
}

int main(void) {
    RUN(a_live_game_and_its_recording_have_one_trace);
}
