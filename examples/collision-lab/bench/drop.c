#include "drop.h"

#include "case/line.h"

#define GRAVITY 0.5f

/* Running along a roof lands on every tick, which is no news. */
static bool is_about_to_meet(const Street *street, Runner runner) {
    bool was_running = runner.state == RUNNER_RUNNING;
    TerrainContact contact = terrain_check(street, &runner);
    return contact.bumped || contact.crashed || (contact.landed && !was_running);
}

static bool is_gone(const Runner *runner) {
    float farthest = fmaxf(fabsf(runner->x), fmaxf(fabsf(runner->next_y), fabsf(runner->vy)));
    return runner->y < -runner->height || farthest > MAX_VALUE;
}

void drop_tick(Drop *drop, Case *pair) {
    Street street = figure_street(&pair->b);
    Runner runner = figure_runner(&pair->a);
    if (drop->ticks == 0) {
        drop->start = pair->a;
    }
    drop->trail[drop->ticks++] = vec2(runner.x, runner.y - runner.height);

    terrain_check(&street, &runner);
    runner.x += runner.vx;
    runner.y = runner.next_y;
    runner.vy -= GRAVITY;
    runner.next_y = runner.y + runner.vy;

    pair->a = figure_from_runner(&runner);
    drop->running = !is_about_to_meet(&street, runner);
    if (is_gone(&runner) || drop->ticks == DROP_MAX_TICKS) {
        pair->a = drop->start;
        *drop = (Drop){0};
    }
}
