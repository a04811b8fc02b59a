/* A world with three nodes, a, b and c, and callbacks that note in its journal that they ran. */
#ifndef TESTS_UNIT_ENGINE_STAGE_H
#define TESTS_UNIT_ENGINE_STAGE_H

#include "journal.h"
#include <meowstar/world.h>

typedef struct Stage {
    World *world;
    Node *a, *b, *c;
    Journal journal;
} Stage;

static inline void stage_open(Stage *stage) {
    *stage = (Stage){0};
    stage->world = world_create((WorldSize){.nodes = 6, .actions = 8, .timers = 8}, stage);
    stage->a = node_add(world_root(stage->world), 0);
    stage->b = node_add(world_root(stage->world), 0);
    stage->c = node_add(world_root(stage->world), 0);
}

static inline void stage_close(Stage *stage) {
    world_destroy(stage->world);
}

/* RUN for a test that takes a fresh stage. */
#define RUN_ON_STAGE(test) stage_run(#test, test)

static inline void stage_run(const char *name, void (*test)(Stage *stage)) {
    puts(name);
    fflush(stdout);
    Stage stage;
    stage_open(&stage);
    test(&stage);
    stage_close(&stage);
}

static inline void stage_tick(Stage *stage, int ticks) {
    for (int i = 0; i < ticks; i++) {
        world_tick(stage->world, NULL);
    }
}

static inline Stage *stage_of(const Node *node) {
    return node->owner;
}

static inline void note(const Node *node, const char *entry) {
    journal_note(&stage_of(node)->journal, entry);
}

static inline void note_name(Node *node) {
    const Stage *stage = stage_of(node);
    CHECK(node == stage->a || node == stage->b || node == stage->c);
    if (node == stage->a) {
        note(node, "a");
    } else {
        note(node, node == stage->b ? "b" : "c");
    }
}

static inline void note_first(Node *node) {
    note(node, "first");
}

static inline void note_second(Node *node) {
    note(node, "second");
}

#endif
