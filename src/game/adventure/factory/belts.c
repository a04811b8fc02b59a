/* Conveyor belts. One arrives loaded, and takes on more at its near end. Its cargo only drifts in
 * step with it, and so comes and goes like any dog. */
#include "game/adventure/factory/factory.h"

#include "game/adventure/battle.h"
#include "game/adventure/dogs/dogs.h"

#define BELT_SPEED 64.0f
#define TILE (FACTORY_ART[FACTORY_BELT].size)
#define LOADING_MARGIN 28.0f
#define LOWEST_LOADING 245.0f /* nothing rides in beside the cat */
#define BISCUIT_SHADE ((Color){150, 140, 135, 255})
#define CARGO(...) ((const EnemyKind *const[]){__VA_ARGS__, NULL})

enum { LAYING_TICKS = 20, TILES = 7 };

static const EnemyKind CRATE = {
    .picture = &FACTORY_ART[FACTORY_CRATE],
    .layer = LAYER_MACHINES,
    .body = BODY_GROUNDED,
    .half_size = {14, 14},
    .health = 9,
    .points = 80,
    .fish = 2,
};

/* Riveters are the foreman's spare parts, so shots spent on them while he fights still count. */
static void hurt_foreman(Enemy *riveter) {
    const Boss *boss = &riveter->battle->boss;
    if (boss->kind == &FOREMAN_DACHSHUND) {
        boss_damage(boss->enemy, riveter->kind->health);
    }
}

/* It fires straight down as it rides, which hangs a slanting row of rivets under the belt. */
static const EnemyKind RIVETER = {
    .picture = &FACTORY_ART[FACTORY_BOSS_SEGMENT_GUN],
    .layer = LAYER_MACHINES,
    .body = BODY_GROUNDED,
    .radius = 17,
    .health = 22,
    .points = 300,
    .fish = 1,
    .guns = GUNS({1.25f, 1.3f, 4, 0.16f, .barrel = 18, .volley = {BULLET_ROUND, {1, 1, 1}, 112}}),
    .destroyed = hurt_foreman,
};

static void paint_belt(const Node *node, DrawList *list) {
    const Enemy *belt = node->owner;
    float seconds = enemy_seconds_shown(belt, list);
    float shift = belt->side * fmodf(seconds * BELT_SPEED, TILE.x);
    float opacity = progress_of(belt->clock, LAYING_TICKS);
    for (int i = 0; i < TILES; i++) {
        Vec2 centre = {((float)i - 0.5f) * TILE.x + shift, TILE.y / 2};
        Quad tile = quad_of(&FACTORY_ART[FACTORY_BELT], centre);
        tile.size.x *= belt->side;
        tile.color = color_faded(COLOR_WHITE, opacity);
        draw_quad(list, tile);
        draw_picture(list, &FACTORY_ART[FACTORY_BISCUIT], centre, 1, 70,
                     color_faded(BISCUIT_SHADE, opacity));
    }
}

static void lay(Enemy *belt) {
    belt->node->position.x = CENTRE_X;
    belt->node->size = vec2(SCREEN_WIDTH, TILE.y);
    belt->node->anchor = vec2(0.5f, 0.5f);
}

/* The belt's `rank` keeps its place in the list. */
static void load(Enemy *belt, const EnemyKind *const *cargo, float along) {
    belt->rank = cargo[belt->rank] ? belt->rank : 0;
    Vec2 place = {x_on_side(along, belt->side), belt->node->position.y};
    Enemy *item = enemy_spawn(belt->battle, cargo[belt->rank++], place, belt->side);
    if (item) {
        item->drift = vec2(belt->side * BELT_SPEED, belt->drift.y);
        effects_twinkle(belt->battle, place);
    }
}

/* `cargo` ends with NULL, and comes round again. */
static void convey(Enemy *belt, const EnemyKind *const *cargo, float seconds_apart) {
    float spacing = seconds_apart * BELT_SPEED;
    if (belt->clock == 1) {
        for (int i = (int)(0.8f * SCREEN_WIDTH / spacing); i >= 0; i--) {
            load(belt, cargo, (float)i * spacing - LOADING_MARGIN);
        }
    } else if (on_beat(belt->clock - 1, 0, seconds_apart) &&
               belt->node->position.y > LOWEST_LOADING) {
        load(belt, cargo, -LOADING_MARGIN);
    }
}

static void convey_crates(Enemy *belt) {
    convey(belt, CARGO(&CRATE), 0.9f);
}

static void convey_pugs(Enemy *belt) {
    convey(belt, CARGO(&PUG, &PUG, &CRATE), 0.75f);
}

static void convey_riveters(Enemy *belt) {
    convey(belt, CARGO(&RIVETER), battle_pick(belt->battle, 1.9f, 1.25f, 0.9f));
}

static void convey_turrets(Enemy *belt) {
    convey(belt, CARGO(&CRATE, &BASSET, &CRATE), battle_pick(belt->battle, 1.4f, 0.95f, 0.85f));
}

static void convey_beams(Enemy *belt) {
    convey(belt, CARGO(&DOBERMAN, &CRATE), battle_pick(belt->battle, 1.6f, 1.2f, 1));
}

#define BELT(action)                                                                               \
    {                                                                                              \
        .layer = LAYER_FLOOR, .body = BODY_GHOST, .speed = FACTORY_SPEED, .start = lay,            \
        .act = (action), .paint = paint_belt                                                       \
    }

const EnemyKind CRATE_BELT = BELT(convey_crates);
const EnemyKind PUG_BELT = BELT(convey_pugs);
const EnemyKind RIVETER_BELT = BELT(convey_riveters);
const EnemyKind TURRET_BELT = BELT(convey_turrets);
const EnemyKind BEAM_BELT = BELT(convey_beams);
