#include "game/adventure/battle.h"

#define EXIT_MARGIN 16.0f
#define GRAZE_REACH 13.0f
#define ROW_SPEED_STEP 0.14f
#define PETAL_DEPTH 0.16f
#define WELL_STRENGTH 1.1e6f
#define WELL_SOFTNESS 52.0f /* points; keeps the pull finite at the centre */

enum {
    BIRTH_TICKS = 6,
    LONGEST_LIFE_TICKS = 12 * TICKS_PER_SECOND, /* a well can hold a bullet in orbit */
    BULLETS_TO_A_FISH = 4
};

/* Each is well inside its picture, so that a near miss is a miss. */
const float BULLET_RADII[BULLET_LOOK_COUNT] = {
    [BULLET_SMALL] = 2.5f, [BULLET_ROUND] = 4, [BULLET_NEEDLE] = 2.5f, [BULLET_STAR] = 4,
    [BULLET_RING] = 5.5f,  [BULLET_LARGE] = 7, [BULLET_HUGE] = 12};

static const int PICTURES[BULLET_LOOK_COUNT] = {
    [BULLET_SMALL] = ART_BULLET_SMALL,   [BULLET_ROUND] = ART_BULLET_ROUND,
    [BULLET_NEEDLE] = ART_BULLET_NEEDLE, [BULLET_STAR] = ART_BULLET_STAR,
    [BULLET_RING] = ART_BULLET_RING,     [BULLET_LARGE] = ART_BULLET_LARGE,
    [BULLET_HUGE] = ART_BULLET_HUGE};

static const float TEMPO[DIFFICULTY_COUNT] = {0.82f, 1, 1.12f};

static void draw_bullet(DrawList *list, const Bullet *bullet, float blend) {
    float rotation = 0;
    if (bullet->look == BULLET_NEEDLE) {
        rotation = heading_between(bullet->position, bullet->previous);
    } else if (bullet->look == BULLET_STAR) {
        rotation = 4 * ((float)bullet->age + blend);
    }
    float scale = float_lerp(1.5f, 1, progress_of(bullet->age, BIRTH_TICKS));
    draw_picture(list, &ADVENTURE_ART[PICTURES[bullet->look]],
                 vec2_lerp(bullet->previous, bullet->position, blend), scale, rotation,
                 COLOR_WHITE);
}

/* Big ones first, so that none hides a small one. */
static void paint(const Node *node, DrawList *list) {
    const Battle *battle = node->owner;
    const Bullets *bullets = &battle->bullets;
    for (int big = 1; big >= 0; big--) {
        for (int i = 0; i < bullets->count; i++) {
            if ((bullets->all[i].look >= BULLET_LARGE) == big) {
                draw_bullet(list, &bullets->all[i], battle_blend(battle, list));
            }
        }
    }
}

void bullets_init(Battle *battle) {
    battle_add_painter(battle, LAYER_BULLETS, paint);
}

bool fire_is_sealed(const Battle *battle, Vec2 muzzle) {
    return !on_screen(muzzle, 0) || muzzle.y < SEALED_BELOW ||
           vec2_distance(muzzle, battle->cat.position) < POINT_BLANK;
}

/* The share of the volley's speed that a bullet has, `degrees` round from its heading. */
static float outline(const Volley *volley, float degrees) {
    if (volley->sides) {
        float from_middle = remainderf(degrees, 360 / (float)volley->sides);
        return 1 / cosf(from_middle * RADIANS_PER_DEGREE);
    }
    float dent = 1 - cosf((float)volley->petals * degrees * RADIANS_PER_DEGREE);
    return 1 - PETAL_DEPTH * dent;
}

/* What all the bullets of a volley have in common. */
static Bullet pattern_bullet(const Volley *volley, Vec2 muzzle, float side, float tempo) {
    Bullet bullet = {.position = muzzle,
                     .previous = muzzle,
                     .fall = volley->fall * tempo * tempo * TICK_SECONDS,
                     .steered_ticks = ticks_of(volley->seconds / tempo),
                     .burst = volley->burst,
                     .look = volley->look};
    float gain = 1;
    if (volley->final_speed > 0) {
        gain = powf(volley->final_speed / volley->speed, 1 / (float)bullet.steered_ticks);
    }
    bullet.retention = vec2_rotate(vec2(gain, 0), volley->curl * side * tempo * TICK_SECONDS);
    return bullet;
}

bool bullets_fire(Battle *battle, const Volley *volley, Vec2 muzzle, float heading, float side) {
    Bullets *bullets = &battle->bullets;
    int count = volley->count[battle->difficulty];
    if (count == 0 || fire_is_sealed(battle, muzzle)) {
        return false;
    }
    float tempo = TEMPO[battle->difficulty];
    Bullet bullet = pattern_bullet(volley, muzzle, side, tempo);
    int total = count * (volley->rows ? volley->rows : 1);
    for (int i = 0; i < total && bullets->count < MAX_BULLETS; i++) {
        int row = i / count;
        float place = (float)(i % count);
        float degrees = volley->apart > 0 ? (place - (float)(count - 1) / 2) * volley->apart
                                          : place * 360 / (float)count;
        float speed = volley->speed * outline(volley, degrees) * (1 + (float)row * ROW_SPEED_STEP);
        bullet.velocity = heading_vector(heading + degrees, speed * tempo);
        bullets->all[bullets->count++] = bullet;
    }
    battle_patter(battle, SOUND_ENEMY_FIRE);
    return true;
}

void bullets_add_current(Battle *battle, Current current) {
    if (battle->bullets.current_count < MAX_FORCES) {
        battle->bullets.currents[battle->bullets.current_count++] = current;
    }
}

void bullets_add_well(Battle *battle, Well well) {
    /* So that a slower bullet keeps to the same path. */
    well.pull *= TEMPO[battle->difficulty] * TEMPO[battle->difficulty];
    if (battle->bullets.well_count < MAX_FORCES) {
        battle->bullets.wells[battle->bullets.well_count++] = well;
    }
}

static void fly(const Bullets *bullets, Bullet *bullet) {
    Vec2 velocity = bullet->velocity;
    if (bullet->age < bullet->steered_ticks) {
        Vec2 by = bullet->retention;
        velocity = vec2(velocity.x * by.x - velocity.y * by.y,
                        velocity.x * by.y + velocity.y * by.x - bullet->fall);
    }
    for (int i = 0; i < bullets->well_count; i++) {
        Vec2 inward = vec2_subtract(bullets->wells[i].centre, bullet->position);
        float square = vec2_dot(inward, inward) + WELL_SOFTNESS * WELL_SOFTNESS;
        float pull = bullets->wells[i].pull * WELL_STRENGTH / (square * sqrtf(square));
        velocity = vec2_advance(velocity, inward, pull * TICK_SECONDS);
    }
    bullet->velocity = velocity;
    for (int i = 0; i < bullets->current_count; i++) {
        const Current *current = &bullets->currents[i];
        if (bullet->position.y > current->bottom && bullet->position.y < current->top) {
            velocity.x += current->speed;
        }
    }
    bullet->previous = bullet->position;
    bullet->position = vec2_advance(bullet->position, velocity, TICK_SECONDS);
    bullet->age++;
}

/* Both have moved, and a dragged cat may have crossed the screen: this is the square of the
 * nearest that they came during the tick. */
static float nearest_square(const Cat *cat, const Bullet *bullet) {
    Vec2 from = vec2_subtract(bullet->previous, cat->swept_from);
    Vec2 step = vec2_subtract(vec2_subtract(bullet->position, cat->position), from);
    float when = float_clamp(-vec2_dot(from, step) / (vec2_dot(step, step) + 1e-6f), 0, 1);
    Vec2 nearest = vec2_advance(from, step, when);
    return vec2_dot(nearest, nearest);
}

/* True if the bullet is spent. */
static bool meet_cat(Battle *battle, Bullet *bullet) {
    float touching = BULLET_RADII[bullet->look] + CAT_RADIUS;
    float grazing = touching + GRAZE_REACH;
    float square = nearest_square(&battle->cat, bullet);
    if (square > 4 * grazing * grazing) {
        return false;
    }
    cat_notice_danger(&battle->cat);
    if (square > grazing * grazing || !cat_is_exposed(&battle->cat)) {
        return false;
    }
    if (square <= touching * touching) {
        cat_hit(battle);
        return true;
    }
    if (!bullet->grazed) {
        bullet->grazed = true;
        score_graze(battle, bullet->position);
    }
    return false;
}

/* True if the bullet is spent. */
static bool expire(Battle *battle, const Bullet *bullet) {
    if (bullet->burst && bullet->age >= bullet->steered_ticks) {
        float heading = heading_between(bullet->previous, bullet->position);
        bullets_fire(battle, bullet->burst, bullet->position, heading, 1);
    } else if (bullet->age < LONGEST_LIFE_TICKS) {
        return !on_screen(bullet->position, EXIT_MARGIN);
    }
    effects_twinkle(battle, bullet->position);
    return true;
}

void bullets_tick(Battle *battle) {
    Bullets *bullets = &battle->bullets;
    int kept = 0;
    for (int i = 0; i < bullets->count; i++) {
        Bullet *bullet = &bullets->all[i];
        fly(bullets, bullet);
        if (!meet_cat(battle, bullet) && !expire(battle, bullet)) {
            bullets->all[kept++] = *bullet;
        }
    }
    bullets->count = kept;
    bullets->current_count = 0;
    bullets->well_count = 0;
}

void bullets_clear(Battle *battle, Circle area, bool reward) {
    Bullets *bullets = &battle->bullets;
    int kept = 0;
    for (int i = 0; i < bullets->count; i++) {
        Vec2 position = bullets->all[i].position;
        if (vec2_distance(position, area.centre) > area.radius) {
            bullets->all[kept++] = bullets->all[i];
            continue;
        }
        effects_twinkle(battle, position);
        if (reward && i % BULLETS_TO_A_FISH == 0) {
            pickups_send_fish(battle, position);
        }
    }
    bullets->count = kept;
}
