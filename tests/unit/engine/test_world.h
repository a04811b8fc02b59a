/* A world with three nodes, a, b and c, and callbacks that note in its journal that they ran. */
#ifndef TESTS_UNIT_ENGINE_TEST_WORLD_H
#define TESTS_UNIT_ENGINE_TEST_WORLD_H

#include "journal.h"
#include <meowstar/world.h>

typedef struct TestWorld {
    World *world;
    Node *a, *b, *c;
    Journal journal;
} TestWorld;

static inline void test_world_open(TestWorld *fixture) {
    *fixture = (TestWorld){0};
    fixture->world = world_create((WorldSize){.nodes = 6, .actions = 8, .timers = 8}, fixture);
    fixture->a = node_add(world_root(fixture->world), 0);
    fixture->b = node_add(world_root(fixture->world), 0);
    fixture->c = node_add(world_root(fixture->world), 0);
}

static inline void test_world_close(TestWorld *fixture) {
    world_destroy(fixture->world);
}

/* RUN for a test that takes a fresh TestWorld. */
#define RUN_IN_WORLD(test) test_world_run(#test, test)

static inline void test_world_run(const char *name, void (*test)(TestWorld *fixture)) {
    puts(name);
    fflush(stdout);
    TestWorld fixture;
    test_world_open(&fixture);
    test(&fixture);
    test_world_close(&fixture);
}

static inline void test_world_tick(TestWorld *fixture, int ticks) {
    for (int i = 0; i < ticks; i++) {
        world_tick(fixture->world, NULL);
    }
}

static inline TestWorld *test_world_of(const Node *node) {
    return node->owner;
}

static inline void note(const Node *node, const char *entry) {
    journal_note(&test_world_of(node)->journal, entry);
}

static inline void note_name(Node *node) {
    const TestWorld *fixture = test_world_of(node);
    CHECK(node == fixture->a || node == fixture->b || node == fixture->c);
    if (node == fixture->a) {
        note(node, "a");
    } else {
        note(node, node == fixture->b ? "b" : "c");
    }
}

static inline void note_first(Node *node) {
    note(node, "first");
}

static inline void note_second(Node *node) {
    note(node, "second");
}

#endif
