#include "game/adventure/battle.h"

#define NOSE 20.0f
#define YARN_GRIP 0.2f /* the share of its course that yarn corrects in a tick */

enum { VOLLEY_TICKS = 6, YARN_HOMING_TICKS = 45 };

typedef struct Armament {
    int picture;
    Sound sound;
    float speed;
    int shots[MAX_POWER];
    float damage[MAX_POWER];                          /* of a whole volley */
    float wide_degrees, narrow_degrees, points_apart; /* between neighbours */
} Armament;

static const Armament ARMAMENTS[WEAPON_COUNT] = {
    [WEAPON_BONES] =
        {ART_SHOT_BONE, SOUND_SHOT_BONE, 900, {3, 4, 5, 7}, {3.9f, 4.6f, 5.3f, 6}, 6.5f, 0.6f, 5},
    [WEAPON_LASER] =
        {ART_SHOT_LASER, SOUND_SHOT_LASER, 900, {2, 3, 4, 5}, {3.6f, 4.2f, 4.8f, 5.4f}, 4, 0, 5},
    [WEAPON_YARN] =
        {ART_SHOT_YARN, SOUND_SHOT_YARN, 720, {2, 3, 4, 5}, {2.8f, 3.3f, 3.8f, 4.3f}, 26, 4, 7},
};

static void draw_shot(DrawList *list, const Shot *shot, float blend) {
    Quad quad = quad_of(&ADVENTURE_ART[ARMAMENTS[shot->weapon].picture],
                        vec2_lerp(shot->previous, shot->position, blend));
    quad.rotation = heading_between(shot->velocity, vec2(0, 0));
    quad.color.opacity = 190;
    if (shot->weapon == WEAPON_YARN) {
        quad.rotation = 25 * (float)shot->age;
    } else if (shot->weapon == WEAPON_LASER) {
        /* Each reaches back to the next, so that they make one ray. */
        float trail = smaller((float)shot->age - 1 + blend, VOLLEY_TICKS) * TICK_SECONDS;
        quad.centre = vec2_advance(quad.centre, shot->velocity, -trail / 2);
        quad.size = vec2(6, ARMAMENTS[WEAPON_LASER].speed * trail);
        quad.color.opacity = 150;
    }
    draw_quad(list, quad);
}

static void paint(const Node *node, DrawList *list) {
    const Battle *battle = node->owner;
    for (int i = 0; i < battle->shots.count; i++) {
        draw_shot(list, &battle->shots.all[i], battle_blend(battle, list));
    }
}

void weapons_init(Battle *battle) {
    battle_add_painter(battle, LAYER_SHOTS, paint);
}

static void fire_volley(Battle *battle) {
    const Cat *cat = &battle->cat;
    const Armament *armament = &ARMAMENTS[cat->weapon];
    int count = armament->shots[cat->power - 1];
    float apart = cat->focused ? armament->narrow_degrees : armament->wide_degrees;
    for (int i = 0; i < count && battle->shots.count < MAX_SHOTS; i++) {
        float place = (float)i - (float)(count - 1) / 2;
        Vec2 from = cat->weapon == WEAPON_LASER ? cat->swept_from : cat->position;
        battle->shots.all[battle->shots.count++] =
            (Shot){.position = vec2_add(from, vec2(place * armament->points_apart, NOSE)),
                   .velocity = heading_vector(180 + place * apart, armament->speed),
                   .weapon = cat->weapon,
                   .damage = armament->damage[cat->power - 1] / (float)count,
                   .quarry = -1};
    }
    battle_sound(battle, armament->sound);
}

static int nearest_quarry(const Battle *battle, Vec2 point) {
    int nearest = -1;
    float least = SCREEN_HEIGHT;
    for (int i = 0; i < battle->enemies.slots_used; i++) {
        const Enemy *enemy = &battle->enemies.all[i];
        if (enemy_is_target(enemy)) {
            float distance = vec2_distance(enemy->node->position, point);
            nearest = distance < least ? i : nearest;
            least = smaller(distance, least);
        }
    }
    return nearest;
}

static void home_in(const Battle *battle, Shot *shot) {
    if (shot->quarry < 0 || !enemy_is_vulnerable(&battle->enemies.all[shot->quarry])) {
        shot->quarry = nearest_quarry(battle, shot->position);
    }
    if (shot->quarry >= 0) {
        float speed = ARMAMENTS[WEAPON_YARN].speed;
        Vec2 way = vec2_subtract(battle->enemies.all[shot->quarry].node->position, shot->position);
        Vec2 wanted = vec2_scale(way, speed / larger(vec2_length(way), 1));
        shot->velocity = vec2_lerp(shot->velocity, wanted, YARN_GRIP);
    }
}

/* True if the shot is spent. */
static bool strike(Battle *battle, Shot *shot, int slot) {
    Enemy *enemy = &battle->enemies.all[slot];
    bool pierces = shot->weapon == WEAPON_LASER && enemy != battle->boss.enemy;
    /* Piercing a boss's parts must not multiply the damage. */
    float damage = enemy->kind->share > 0 && shot->pierced ? shot->damage / 2 : shot->damage;
    bool harmed = enemy_damage(enemy, damage);
    battle_patter(battle, harmed ? SOUND_HIT : SOUND_CLINK);
    effects_impact(battle, shot->position, shot->weapon == WEAPON_LASER, harmed);
    shot->pierced |= (uint64_t)1 << slot;
    return !pierces;
}

/* Tests the middle of the step as well as its end, so that the thinnest target is not skipped. */
static bool meet_enemies(Battle *battle, Shot *shot) {
    Vec2 halfway = vec2_advance(shot->position, shot->velocity, -TICK_SECONDS / 2);
    for (int i = 0; i < battle->enemies.slots_used; i++) {
        const Enemy *enemy = &battle->enemies.all[i];
        if (!enemy->kind || enemy->body == BODY_GHOST ||
            fabsf(enemy->node->position.y - halfway.y) >
                enemy->kind->radius + enemy->kind->half_size.y + 3 * SHOT_RADIUS ||
            shot->pierced >> i & 1) {
            continue;
        }
        Shape shape = enemy_shape(enemy);
        bool met = shape_distance(&shape, halfway) <= SHOT_RADIUS ||
                   shape_distance(&shape, shot->position) <= SHOT_RADIUS;
        bool present = enemy->body == BODY_ARMOURED || on_screen(shape.centre, 0);
        if (met && present && strike(battle, shot, i)) {
            return true;
        }
    }
    return false;
}

static void fly(const Battle *battle, Shot *shot) {
    shot->previous = shot->position;
    if (shot->weapon == WEAPON_LASER) {
        Vec2 sweep = vec2_subtract(battle->cat.position, battle->cat.swept_from);
        shot->position = vec2_add(shot->position, sweep);
    } else if (shot->weapon == WEAPON_YARN && shot->age > 2 && shot->age < YARN_HOMING_TICKS) {
        home_in(battle, shot);
    }
    shot->position = vec2_advance(shot->position, shot->velocity, TICK_SECONDS);
    shot->age++;
}

void weapons_tick(Battle *battle) {
    Shots *shots = &battle->shots;
    if (battle->clock % VOLLEY_TICKS == 0 && journey_is_fighting(battle)) {
        fire_volley(battle);
    }
    for (int i = shots->count - 1; i >= 0; i--) {
        Shot *shot = &shots->all[i];
        fly(battle, shot);
        /* A laser's tail is still in view long after its head. */
        float margin = shot->weapon == WEAPON_LASER ? 90 : 10;
        if (!on_screen(shot->position, margin) || shot->age > 2 * YARN_HOMING_TICKS ||
            meet_enemies(battle, shot)) {
            *shot = shots->all[--shots->count];
        }
    }
}
