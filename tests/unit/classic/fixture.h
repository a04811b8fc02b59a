/* A game of Classic for a test, with helpers that play it and place its dogs. */
#ifndef TESTS_UNIT_CLASSIC_FIXTURE_H
#define TESTS_UNIT_CLASSIC_FIXTURE_H

#include "game/classic/classic.h"
#include "support/check.h"
#include <meowstar/action.h>
#include <meowstar/timer.h>

typedef struct ClassicFixture {
    Profile profile;
    Cues cues;
    Run *run;
    Classic *game;
    Node *cat;
} ClassicFixture;

static inline void fixture_open(ClassicFixture *fixture, Launch launch) {
    *fixture = (ClassicFixture){.profile.settings = DEFAULT_SETTINGS};
    fixture->run = run_create(&CLASSIC_MODE, &launch, &fixture->profile, &fixture->cues);
    fixture->game = fixture->run->state;
    fixture->cat = fixture->game->hero.cat.node;
}

static inline void play_to(const ClassicFixture *fixture, int tick) {
    while (fixture->run->ticks < tick) {
        run_tick(fixture->run);
    }
}

static inline void play_for(const ClassicFixture *fixture, int ticks) {
    play_to(fixture, fixture->run->ticks + ticks);
}

static inline void send_pointer(const ClassicFixture *fixture, InputKind kind, float x, float y) {
    run_input(fixture->run, &(InputEvent){.kind = kind, .point = {x, y}});
}

/* Holds a dog still and harmless. */
static inline void park_dog(const ClassicFixture *fixture, int index, Vec2 position) {
    Node *node = fixture->game->dogs[index].node;
    node_stop_actions(node);
    node_stop_timers(node);
    node->position = position;
}

/* On tick 40, with the cat at (160, 100) and the dogs out of the way. */
static inline void fixture_open_quiet(ClassicFixture *fixture) {
    fixture_open(fixture, (Launch){.start = {.seed = 1}});
    for (int i = 0; i < DOG_COUNT; i++) {
        park_dog(fixture, i, vec2(-500, 530));
    }
    play_to(fixture, 40);
}

static inline int in_flight(const ShotPool *shots) {
    int count = 0;
    for (int i = 0; i < shots->count; i++) {
        count += shots->nodes[i]->visible;
    }
    return count;
}

static inline void hit_cat_with_tube(const ClassicFixture *fixture) {
    tubes_drop(&fixture->game->tubes, fixture->cat->position);
    play_for(fixture, 1);
}

#endif
