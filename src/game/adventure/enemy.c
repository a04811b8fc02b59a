#include "game/adventure/battle.h"

/* The outer part of a dog is only fur. */
#define HARMFUL_SHARE 0.7f
#define SIGN_MARGIN 18.0f

enum {
    FRAME_TICKS = 9,
    DISMISS_TICKS = 20,
    HIT_FLASH = 200,
    FLASH_DECAY = 34,
    LONGEST_UNSEEN_TICKS = 6 * TICKS_PER_SECOND
};

static Enemy *free_slot(Enemies *enemies) {
    for (int i = 0; i < enemies->slots_used; i++) {
        if (!enemies->all[i].kind) {
            return &enemies->all[i];
        }
    }
    return enemies->slots_used < MAX_ENEMIES ? &enemies->all[enemies->slots_used++] : NULL;
}

Enemy *enemy_spawn(Battle *battle, const EnemyKind *kind, Vec2 position, float side) {
    Enemy *enemy = free_slot(&battle->enemies);
    if (!enemy) {
        return NULL;
    }
    int z = (int)(kind->layer ? kind->layer : LAYER_DOGS);
    Node *node = kind->picture ? sprite_add(battle->field, z, kind->picture, position)
                               : node_add(battle->field, z);
    node->position = position;
    node->owner = enemy;
    node->paint = kind->paint;
    *enemy = (Enemy){.kind = kind,
                     .battle = battle,
                     .node = node,
                     .body = kind->body,
                     .health = kind->health,
                     .guns = kind->guns,
                     .last_position = position,
                     .side = side};
    if (kind->start) {
        kind->start(enemy);
    }
    return enemy;
}

Enemy *enemy_spawn_rider(Enemy *carrier, const EnemyKind *kind, Vec2 seat) {
    Vec2 position = vec2_add(carrier->node->position, seat);
    Enemy *rider = enemy_spawn(carrier->battle, kind, position, carrier->side);
    if (rider) {
        rider->carrier = carrier;
        rider->seat = seat;
    }
    return rider;
}

Enemy *enemy_throw(const Enemy *parent, const EnemyKind *kind, Vec2 offset, Vec2 drift) {
    Vec2 position = vec2_add(parent->node->position, offset);
    if (fire_is_sealed(parent->battle, position)) {
        return NULL;
    }
    Enemy *thrown = enemy_spawn(parent->battle, kind, position, drift.x < 0 ? -1 : 1);
    if (thrown) {
        thrown->drift = drift;
    }
    return thrown;
}

void enemy_warn(Enemy *enemy, Shape area, float seconds) {
    Vec2 place = enemy->node->position;
    enemy->warning =
        (Warning){.ticks = ticks_of(seconds),
                  .area = area,
                  .sign = {float_clamp(place.x, SIGN_MARGIN, SCREEN_WIDTH - SIGN_MARGIN),
                           float_clamp(place.y, 2 * SIGN_MARGIN, SCREEN_HEIGHT - 2 * SIGN_MARGIN)},
                  .picture = &ADVENTURE_ART[ART_WARNING]};
    battle_patter(enemy->battle, SOUND_BEAM_WARNING);
}

Shape enemy_shape(const Enemy *enemy) {
    Shape shape = shape_box(enemy->node->position, enemy->kind->half_size);
    shape.radius = enemy->kind->radius;
    return shape;
}

Shape enemy_harmful_shape(const Enemy *enemy) {
    Shape shape = enemy_shape(enemy);
    shape.radius *= HARMFUL_SHARE;
    return shape;
}

float enemy_seconds_shown(const Enemy *enemy, const DrawList *list) {
    return ((float)enemy->clock + battle_blend(enemy->battle, list)) * TICK_SECONDS;
}

void enemy_remove(Enemy *enemy) {
    Enemies *enemies = &enemy->battle->enemies;
    beams_stop(enemy);
    node_remove(enemy->node);
    enemy->kind = NULL;
    for (int i = 0; i < enemies->slots_used; i++) {
        Enemy *rider = &enemies->all[i];
        if (enemy_rides(rider, enemy)) {
            enemy_remove(rider);
        }
    }
}

void enemy_destroy(Enemy *enemy) {
    Battle *battle = enemy->battle;
    const EnemyKind *kind = enemy->kind;
    Vec2 position = enemy->node->position;
    enemy->body = BODY_GHOST;
    effects_explode(battle, position, larger(kind->radius, kind->half_size.y));
    score_kill(battle, kind->points, position);
    for (int i = 0; i < kind->fish; i++) {
        pickups_drop(battle, GIFT_FISH, position);
    }
    if (enemy->gift) {
        pickups_drop(battle, enemy->gift, position);
    }
    if (kind->destroyed) {
        kind->destroyed(enemy);
    }
    enemy_remove(enemy);
}

bool enemy_damage(Enemy *enemy, float damage) {
    if (!enemy_is_vulnerable(enemy)) {
        return false;
    }
    if (enemy->kind->share > 0) {
        return boss_damage(enemy, damage * enemy->kind->share);
    }
    enemy->node->flash = HIT_FLASH;
    enemy->health -= damage;
    if (enemy->health <= 0) {
        enemy_destroy(enemy);
    }
    return true;
}

void enemies_dismiss(Battle *battle) {
    for (int i = 0; i < battle->enemies.slots_used; i++) {
        Enemy *enemy = &battle->enemies.all[i];
        if (enemy->kind && enemy->kind->share == 0 && !enemy->fading) {
            enemy->fading = DISMISS_TICKS;
            enemy->body = BODY_GHOST;
            enemy->warning.ticks = 0;
            beams_stop(enemy);
        }
    }
}

void enemies_remove_all(Battle *battle) {
    for (int i = 0; i < battle->enemies.slots_used; i++) {
        if (battle->enemies.all[i].kind) {
            enemy_remove(&battle->enemies.all[i]);
        }
    }
    battle->enemies.slots_used = 0;
}

static void animate(Enemy *enemy) {
    const EnemyKind *kind = enemy->kind;
    Node *node = enemy->node;
    if (kind->animated) {
        node->picture = kind->picture + enemy->clock / FRAME_TICKS % 2;
    }
    node->rotation += kind->spin * enemy->side * TICK_SECONDS;
    /* A boss is large and always under fire, so it glows rather than flickers. */
    node->flash = (uint8_t)int_clamp(node->flash - (kind->share > 0 ? 2 : FLASH_DECAY), 0, 255);
    enemy->recoil *= 0.85f;
    if (enemy->warning.ticks > 0) {
        enemy->warning.ticks--;
        enemy->warning.age++;
    }
}

static void move(Enemy *enemy) {
    Node *node = enemy->node;
    node->position = enemy->carrier ? vec2_add(enemy->carrier->node->position, enemy->seat)
                                    : vec2_advance(node->position, enemy->drift, TICK_SECONDS);
    if (enemy->clock > 0) {
        Vec2 step = vec2_subtract(node->position, enemy->last_position);
        enemy->velocity = vec2_scale(step, TICKS_PER_SECOND);
    }
    enemy->last_position = node->position;
}

static bool is_in_view(const Enemy *enemy) {
    Vec2 half = vec2_scale(enemy->node->size, 0.5f);
    Vec2 place = enemy->node->position;
    return fabsf(place.x - CENTRE_X) < CENTRE_X + half.x &&
           fabsf(place.y - SCREEN_HEIGHT / 2) < SCREEN_HEIGHT / 2 + half.y;
}

/* False if it has gone for good. */
static bool grow_older(Enemy *enemy) {
    enemy->clock++;
    if (enemy->fading) {
        enemy->node->color = color_faded(COLOR_WHITE, progress_of(enemy->fading, DISMISS_TICKS));
        return --enemy->fading > 0;
    }
    if (is_in_view(enemy)) {
        enemy->age++;
        return true;
    }
    bool awaited = enemy->age == 0 && enemy->clock < LONGEST_UNSEEN_TICKS;
    return awaited || enemy->carrier || enemy->kind->share > 0;
}

static void tick(Enemy *enemy) {
    move(enemy);
    animate(enemy);
    if (!grow_older(enemy)) {
        enemy_remove(enemy);
        return;
    }
    if (enemy->fading) {
        return;
    }
    if (enemy_is_harmful(enemy)) {
        Shape shape = enemy_harmful_shape(enemy);
        cat_touch(enemy->battle, &shape);
    }
    if (enemy->age > 0) {
        guns_fire(enemy, enemy->guns, enemy->age);
    }
    if (enemy->fuse > 0 && --enemy->fuse == 0) {
        enemy_damage(enemy, enemy->health);
    } else if (enemy->kind->act) {
        enemy->kind->act(enemy);
    }
}

/* Riders go second, so that they sit where their carriers now are. */
void enemies_tick(Battle *battle) {
    Enemies *enemies = &battle->enemies;
    for (int riders = 0; riders <= 1; riders++) {
        for (int i = 0; i < enemies->slots_used; i++) {
            if (enemies->all[i].kind && (enemies->all[i].carrier != NULL) == riders) {
                tick(&enemies->all[i]);
            }
        }
    }
    while (enemies->slots_used > 0 && !enemies->all[enemies->slots_used - 1].kind) {
        enemies->slots_used--;
    }
}
