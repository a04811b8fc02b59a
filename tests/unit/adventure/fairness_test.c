/* Each rule of fairness by itself, and full pools. tests/balance holds the rules over whole games.
 */
#include "arena.h"
#include "game/adventure/enemies/dogs.h"
#include "game/adventure/view/emitters.h"
#include "platform/presenter.h"

static const Volley RING = {.kind = BULLET_ROUND, .count = {10, 100, 100}, .speed = 1};
static const EnemyKind GUNNER = {.extent = {28, 28}, .body = BODY_GHOST};

static void nothing_fires_from_off_screen_the_bottom_sixth_or_point_blank(void) {
    const Vec2 sealed[] = {{-1, 300}, {321, 300}, {160, 481}, {20, 79}, {160, 150}};
    Arena arena;
    Battle *battle = arena_open(&arena);
    for (size_t i = 0; i < sizeof sealed / sizeof *sealed; i++) {
        const Enemy *gunner = enemy_spawn(battle, &GUNNER, sealed[i], 1);
        CHECK(!bullets_fire(&battle->bullets, &RING, sealed[i], 0, 1));
        CHECK(!enemy_fire_beam(gunner, (Beam){.width = 10, .seconds = 1}));
        CHECK(!enemy_throw(gunner, &GUNNER, vec2(0, 0), vec2(0, -1)));
    }
    CHECK_EQUAL(battle->bullets.count + battle->beams.count, 0);
    CHECK(bullets_fire(&battle->bullets, &RING, vec2(20, 81), 0, 1));
    CHECK(bullets_fire(&battle->bullets, &RING, vec2(160, 160), 0, 1));
    run_destroy(arena.run);
}

static int ticks_until_hit(Battle *battle) {
    int ticks = 0;
    for (; !battle->cats.all[0].deathbomb_ticks; ticks++) {
        CHECK(ticks < 300);
        play(battle, 1);
    }
    return ticks;
}

static void a_beam_and_an_entry_from_behind_give_half_a_second(void) {
    static const EnemyKind RAMMER = {.extent = {28, 28}, .radius = 13, .health = 99};
    Arena arena;
    Battle *battle = arena_open(&arena);
    enemy_fire_beam(enemy_spawn(battle, &GUNNER, vec2(160, 400), 1),
                    (Beam){.width = 10, .seconds = 1});
    CHECK(ticks_until_hit(battle) > 30);
    run_destroy(arena.run);

    battle = arena_open(&arena);
    place_cat(battle, vec2(160, 0));
    Enemy *rammer = enemy_spawn(battle, &RAMMER, vec2(160, 0), 1);
    route_behind(rammer, 300);
    CHECK(shape_distance(&rammer->warning.area, battle->cats.all[0].position) < 0);
    CHECK(rammer->warning.ticks > 30 && ticks_until_hit(battle) > 30);
    run_destroy(arena.run);
}

static void a_sniper_from_behind_keeps_its_lane_marked(void) {
    Arena arena;
    Battle *battle = arena_open(&arena);
    Enemy *sniper = enemy_spawn(battle, &DALMATIAN, vec2(40, 0), 1);
    route_behind(sniper, 300);
    play(battle, 20);
    CHECK(shape_distance(&sniper->warning.area, vec2(40, 250)) < 0);
    run_destroy(arena.run);
}

static void flashes_asked_for_on_every_tick_come_three_a_second(void) {
    Arena arena;
    Battle *battle = arena_open(&arena);
    int flashes = 0;
    for (int tick = 0; tick < 60; tick++) {
        float before = view_of(battle)->effects.flash;
        effects_flash(&view_of(battle)->effects, 0.4f);
        flashes += view_of(battle)->effects.flash > before;
        play(battle, 1);
    }
    CHECK_EQUAL(flashes, 3);
    run_destroy(arena.run);
}

static void a_lost_life_stops_play_for_50_ms_and_is_mild_when_calm(void) {
    for (int calm = 0; calm <= 1; calm++) {
        Arena arena;
        Battle *battle = arena_open(&arena);
        arena.profile.settings.calm = calm;
        battle->cats.all[0].bombs = 0;
        place_bullet(battle, CAT_HOME);
        play(battle, 1);
        CHECK_EQUAL(view_of(battle)->effects.shake > 0, !calm);
        CHECK_EQUAL(view_of(battle)->effects.flash > 0.15f, !calm);
        play(battle, 10);
        CHECK_EQUAL(battle->clock, 8);
        run_destroy(arena.run);
    }
}

static void fill_every_pool(Battle *battle) {
    Vec2 place = {60, 400};
    for (int i = 0; i < 2 * MAX_PARTICLES; i++) {
        bullets_fire(&battle->bullets, &RING, place, 0, 1);
        emit_explosion(&view_of(battle)->effects, place, 20);
        effects_popup_points(&view_of(battle)->effects, place, COLOR_WHITE, i);
        pickups_drop(&battle->pickups, PICKUP_FISH, place);
        Enemy *gunner = enemy_spawn(battle, &GUNNER, place, 1);
        if (gunner) {
            route_behind(gunner, 300);
            gunner->node->position = place;
            enemy_fire_beam(gunner, (Beam){.width = 10, .seconds = 1, .lightning = true});
        }
    }
}

static void full_pools_drop_the_newcomer_and_are_all_drawn(void) {
    Arena arena;
    Battle *battle = arena_open(&arena);
    fill_every_pool(battle);
    CHECK_EQUAL(battle->bullets.count, MAX_BULLETS);
    CHECK_EQUAL(view_of(battle)->effects.particle_count, MAX_PARTICLES);
    CHECK_EQUAL(battle->enemies.slots_used, MAX_ENEMIES);
    CHECK_EQUAL(battle->beams.count, MAX_BEAMS);

    bullets_fire(&battle->bullets, &RING, vec2(300, 300), 0, 1);
    CHECK_EQUAL(battle->bullets.all[MAX_BULLETS - 1].position.x, 60);
    int fish = battle->pickups.count;
    pickups_drop(&battle->pickups, PICKUP_BOMB, vec2(60, 400));
    CHECK_EQUAL(battle->pickups.count, fish + 1);

    play(battle, 1);
    DrawList *list = draw_list_create(FRAME_MAX_QUADS);
    run_draw(run_of(battle), list);
    CHECK(list->count > MAX_BULLETS && list->count < FRAME_MAX_QUADS);
    draw_list_destroy(list);

    boss_start(battle, stage_last_wave(STAGES[0])->boss);
    play(battle, 600);
    CHECK(battle->boss.state == BOSS_ATTACKING);
    run_destroy(arena.run);
}

int main(void) {
    RUN(nothing_fires_from_off_screen_the_bottom_sixth_or_point_blank);
    RUN(a_beam_and_an_entry_from_behind_give_half_a_second);
    RUN(a_sniper_from_behind_keeps_its_lane_marked);
    RUN(flashes_asked_for_on_every_tick_come_three_a_second);
    RUN(a_lost_life_stops_play_for_50_ms_and_is_mild_when_calm);
    RUN(full_pools_drop_the_newcomer_and_are_all_drawn);
}
