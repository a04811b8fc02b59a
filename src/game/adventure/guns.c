#include "game/adventure/battle.h"

static float aim_of(const Enemy *enemy, const Gun *gun, Vec2 muzzle) {
    if (gun->aim == AIM_AHEAD) {
        return enemy->facing;
    }
    Vec2 target = gun->aim == AIM_AT_CAT ? enemy->battle->cat.position : enemy->target;
    return heading_between(muzzle, target);
}

static void shoot(Enemy *enemy, const Gun *gun, float angle, float side) {
    Vec2 muzzle = vec2_add(enemy->node->position, offset_on_side(gun->muzzle, side));
    float aim = aim_of(enemy, gun, muzzle);
    muzzle = vec2_add(muzzle, heading_vector(aim, gun->barrel));
    if (bullets_fire(enemy->battle, &gun->volley, muzzle, aim + angle * side, side)) {
        effects_muzzle(enemy->battle, muzzle);
        if (gun->barrel > 0) {
            enemy->recoil = 1;
        }
    }
}

static void fire_if_due(Enemy *enemy, const Gun *gun, int clock) {
    int salvo = clock / ticks_of(gun->every);
    int into_salvo = clock % ticks_of(gun->every);
    int gap = gun->shots ? ticks_of(gun->gap) : 1;
    int shot = into_salvo / gap;
    if (into_salvo % gap != 0 || (shot > 0 && shot >= gun->shots)) {
        return;
    }
    if (gun->aim == AIM_LOCKED && shot == 0) {
        enemy->target = enemy->battle->cat.position;
    }
    float angle = gun->angle + gun->step * (float)shot + gun->turn * seconds_of(clock);
    if (gun->swing_seconds > 0) {
        angle += gun->swing * oscillate(clock, gun->swing_seconds);
    }
    angle += random_between(&enemy->battle->random, -gun->scatter, gun->scatter);

    float side = gun->alternates && salvo % 2 ? -enemy->side : enemy->side;
    shoot(enemy, gun, angle, side);
    if (gun->paired) {
        shoot(enemy, gun, angle, -side);
    }
}

void guns_fire(Enemy *enemy, const Gun *guns, int clock) {
    for (const Gun *gun = guns; gun && gun->every > 0; gun++) {
        if (clock >= ticks_of(gun->first)) {
            fire_if_due(enemy, gun, clock - ticks_of(gun->first));
        }
    }
}
