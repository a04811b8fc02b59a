/* Classic's objects are sprites, and yet its art must have no say in a game. */
#include "fixture.h"
#include "game/classic/trace.h"
#include <meowstar/random.h>

enum { GAME_TICKS = 3600 };

/* Gives a subtree the sizes that it would have with quite different pictures. */
static void resize(Node *node, Random *random) {
    node->size.x = random_between(random, 1, 300);
    node->size.y = random_between(random, 1, 300);
    for (Node *child = node->first_child; child; child = child->next_sibling) {
        resize(child, random);
    }
}

/* Presses near the cat, so that some presses grab it and some just miss, and then drags. */
static void grab_and_drag(const ClassicFixture *fixture, Vec2 offset, Vec2 to) {
    Vec2 press = vec2_add(fixture->cat->position, offset);
    send_pointer(fixture, INPUT_RELEASE, 0, 0);
    send_pointer(fixture, INPUT_PRESS, press.x, press.y);
    send_pointer(fixture, INPUT_MOVE, to.x, to.y);
}

static Vec2 random_point(Random *random, Rect within) {
    float x = random_between(random, within.x, within.x + within.width);
    float y = random_between(random, within.y, within.y + within.height);
    return vec2(x, y);
}

static void resizing_every_sprite_changes_no_tick(void) {
    for (uint32_t seed = 1; seed <= 5; seed++) {
        ClassicFixture plain;
        ClassicFixture resized;
        Random random = {seed};
        fixture_open(&plain, (Launch){.start = {.seed = seed}});
        fixture_open(&resized, (Launch){.start = {.seed = seed}});
        while (plain.run->ticks < GAME_TICKS) {
            resize(resized.run->root, &random);
            if (plain.run->ticks % 20 == 0) {
                Vec2 offset = random_point(&random, (Rect){-28, -28, 56, 56});
                Vec2 to = random_point(&random, (Rect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT / 2});
                grab_and_drag(&plain, offset, to);
                grab_and_drag(&resized, offset, to);
            }
            play_for(&plain, 1);
            play_for(&resized, 1);
            TraceRow expected;
            TraceRow actual;
            trace_row(plain.run, &expected);
            trace_row(resized.run, &actual);
            CHECK_TEXT(actual.text, expected.text);
        }
        /* The game was one in which hit boxes mattered. */
        CHECK(plain.run->status.score > 0 && plain.game->lives < SPARE_LIVES);
        run_destroy(plain.run);
        run_destroy(resized.run);
    }
}

int main(void) {
    RUN(resizing_every_sprite_changes_no_tick);
}
