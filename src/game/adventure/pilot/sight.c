#include "game/adventure/pilot/sight.h"

#include "game/adventure/battle.h"

#define ATTENTION_RADIUS 150.0f

enum { LONG_SHIELD_TICKS = 50 };

static void see(Sight *sight, Seen seen) {
    if (sight->count < MAX_SEEN) {
        sight->things[sight->count++] = seen;
    }
}

static void see_enemy(Sight *sight, const Enemy *enemy) {
    const Warning *warning = &enemy->warning;
    if (warning->ticks > 0) {
        see(sight, (Seen){ROLE_THREAT, warning->area, .starts_in = seconds_of(warning->ticks),
                          .age = warning->age});
    }
    /* A boss looks dangerous even while it is not. */
    bool threat = enemy_is_harmful(enemy) || enemy->kind->share > 0;
    bool target = enemy_is_target(enemy);
    if (enemy->age > 0 && (threat || target)) {
        see(sight, (Seen){(threat ? ROLE_THREAT : 0u) | (target ? ROLE_TARGET : 0u),
                          enemy_harmful_shape(enemy), enemy->velocity, .age = enemy->age});
    }
}

static void see_beam(Sight *sight, const Beam *beam) {
    see(sight, (Seen){ROLE_THREAT, beam_shape(beam), beam->source->velocity,
                      .turn = beam_burns(beam) ? beam->turn : 0,
                      .starts_in = seconds_of(BEAM_WARNING_TICKS - beam->age), .age = beam->age});
}

static void see_bullet(Sight *sight, const Bullet *bullet) {
    Vec2 velocity = vec2_scale(vec2_subtract(bullet->position, bullet->previous), TICKS_PER_SECOND);
    Vec2 soon = vec2_subtract(vec2_advance(bullet->position, velocity, 0.3f), sight->cat);
    if (vec2_dot(soon, soon) < ATTENTION_RADIUS * ATTENTION_RADIUS) {
        see(sight, (Seen){ROLE_THREAT, shape_circle(bullet->position, BULLET_RADII[bullet->look]),
                          velocity, .age = bullet->age});
    }
}

void sight_look(Sight *sight, const Battle *battle) {
    sight->cat = battle->cat.position;
    sight->shielded = battle->cat.shield > LONG_SHIELD_TICKS;
    sight->doomed = battle->cat.doom > 0;
    sight->count = 0;
    for (int i = 0; i < battle->enemies.slots_used; i++) {
        if (battle->enemies.all[i].kind) {
            see_enemy(sight, &battle->enemies.all[i]);
        }
    }
    for (int i = 0; i < battle->beams.count; i++) {
        see_beam(sight, &battle->beams.all[i]);
    }
    for (int i = 0; i < battle->bullets.count; i++) {
        see_bullet(sight, &battle->bullets.all[i]);
    }
    for (int i = 0; i < battle->pickups.count; i++) {
        const Pickup *pickup = &battle->pickups.all[i];
        if (!pickup->drawn_in) {
            see(sight,
                (Seen){pickup->gift == GIFT_FISH ? ROLE_FISH : ROLE_GIFT,
                       shape_circle(pickup->position, 0), pickup->velocity, .age = pickup->age});
        }
    }
}
