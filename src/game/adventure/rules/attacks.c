#include "game/adventure/rules/attacks.h"

#define MARKER_MARGIN 18.0f

static float aim_of(const Enemy *enemy, const Gun *gun, Vec2 muzzle) {
    if (gun->aim == AIM_AHEAD) {
        return enemy->facing;
    }
    Vec2 target = gun->aim == AIM_AT_CAT ? enemy_aim_point(enemy) : enemy->target;
    return heading_between(muzzle, target);
}

static void shoot(const Enemy *enemy, const Gun *gun, float angle, float side) {
    Battle *battle = enemy->battle;
    Vec2 muzzle = vec2_add(enemy->node->position, offset_on_side(gun->muzzle, side));
    float aim = aim_of(enemy, gun, muzzle);
    muzzle = vec2_add(muzzle, heading_vector(aim, gun->barrel));
    if (bullets_fire(&battle->bullets, &gun->volley, muzzle, aim + angle * side, side)) {
        event_log_add(&battle->events,
                      enemy_event(enemy, EVENT_GUN_FIRED, muzzle, gun->barrel > 0));
    }
}

static void fire_if_due(Enemy *enemy, const Gun *gun, int clock) {
    int burst = clock / seconds_to_ticks(gun->every);
    int into_burst = clock % seconds_to_ticks(gun->every);
    int gap = gun->shots ? seconds_to_ticks(gun->shot_gap) : 1;
    int shot = into_burst / gap;
    if (into_burst % gap != 0 || (shot > 0 && shot >= gun->shots)) {
        return;
    }
    if (gun->aim == AIM_LOCKED && shot == 0) {
        enemy->target = enemy_aim_point(enemy);
    }
    float angle = gun->angle + gun->step * (float)shot + gun->turn * ticks_to_seconds(clock);
    if (gun->swing_seconds > 0) {
        angle += gun->swing * oscillate(clock, gun->swing_seconds);
    }
    angle += random_between(&enemy->battle->random, -gun->scatter, gun->scatter);

    float side = gun->alternates && burst % 2 ? -enemy->side : enemy->side;
    shoot(enemy, gun, angle, side);
    if (gun->paired) {
        shoot(enemy, gun, angle, -side);
    }
}

void enemy_fire_guns(Enemy *enemy, const Gun *guns, int clock) {
    for (int i = 0; guns && i < MAX_GUNS && guns[i].every > 0; i++) {
        int since_first = clock - seconds_to_ticks(guns[i].first);
        if (since_first >= 0) {
            fire_if_due(enemy, &guns[i], since_first);
        }
    }
}

bool enemy_fire_beam(const Enemy *enemy, Beam beam) {
    return beams_fire(&enemy->battle->beams, enemy, beam);
}

void enemy_warn(Enemy *enemy, Shape area, float seconds) {
    Vec2 place = enemy->node->position;
    Vec2 marker = {float_clamp(place.x, MARKER_MARGIN, SCREEN_WIDTH - MARKER_MARGIN),
                   float_clamp(place.y, 2 * MARKER_MARGIN, SCREEN_HEIGHT - 2 * MARKER_MARGIN)};
    enemy->warning = (Warning){.ticks = seconds_to_ticks(seconds), .area = area, .marker = marker};
    event_log_note(&enemy->battle->events, EVENT_WARNING_BEGAN, marker, 0);
}
