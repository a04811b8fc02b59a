/* A game of Classic laid out for a test, with ways to play it and to set its pieces. */
#ifndef TESTS_UNIT_CLASSIC_TABLE_H
#define TESTS_UNIT_CLASSIC_TABLE_H

#include "game/classic/classic.h"
#include "support/check.h"
#include <meowstar/action.h>
#include <meowstar/timer.h>

typedef struct Table {
    Profile profile;
    Cues cues;
    Run *run;
    Classic *game;
    Node *cat;
} Table;

static inline void table_open(Table *table, Launch launch) {
    *table = (Table){.profile.settings = DEFAULT_SETTINGS};
    table->run = run_create(&CLASSIC_MODE, &launch, &table->profile, &table->cues);
    table->game = table->run->state;
    table->cat = table->game->hero.cat.node;
}

static inline void play_to(const Table *table, int tick) {
    while (table->run->ticks < tick) {
        run_tick(table->run);
    }
}

static inline void play_for(const Table *table, int ticks) {
    play_to(table, table->run->ticks + ticks);
}

static inline void point(const Table *table, InputKind kind, float x, float y) {
    run_input(table->run, &(InputEvent){.kind = kind, .point = {x, y}});
}

/* Holds a dog still and harmless. */
static inline void park_dog(const Table *table, int index, Vec2 position) {
    Node *node = table->game->dogs[index].node;
    node_stop_actions(node);
    node_stop_timers(node);
    node->position = position;
}

/* On tick 40, with the cat at (160, 100) and the dogs out of the way. */
static inline void table_open_quiet(Table *table) {
    table_open(table, (Launch){.seed = 1});
    for (int i = 0; i < DOG_COUNT; i++) {
        park_dog(table, i, vec2(-500, 530));
    }
    play_to(table, 40);
}

static inline int in_flight(const ShotPool *shots) {
    int count = 0;
    for (int i = 0; i < shots->count; i++) {
        count += shots->nodes[i]->visible;
    }
    return count;
}

static inline void hit_cat_with_tube(const Table *table) {
    tubes_drop(&table->game->tubes, table->cat->position);
    play_for(table, 1);
}

#endif
