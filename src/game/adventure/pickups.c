#include "game/adventure/battle.h"

#include "game/ui/art.h"

#define TAKE_REACH 20.0f
#define FISH_LURE 52.0f
#define DRAWN_IN_SPEED 520.0f
#define GRAVITY 170.0f
#define FISH_FALL_SPEED 85.0f
#define GIFT_FALL_SPEED 48.0f
#define EDGE 14.0f

enum { ROOM_FOR_GIFTS = 16, WEAPON_TURN_TICKS = 80, HOP_TICKS = 14, SURPLUS_POINTS = 2000 };

const Picture *weapon_picture(Weapon weapon) {
    static const int PICTURES[WEAPON_COUNT] = {ART_PICKUP_BONES, ART_PICKUP_LASER, ART_PICKUP_YARN};
    return &ADVENTURE_ART[PICTURES[weapon]];
}

static Weapon weapon_shown(const Pickup *pickup) {
    return (Weapon)(pickup->age / WEAPON_TURN_TICKS % WEAPON_COUNT);
}

static const Picture *picture_of(const Pickup *pickup) {
    static const int PICTURES[] = {
        [GIFT_FISH] = ART_FISH, [GIFT_POWER] = ART_PICKUP_POWER, [GIFT_BOMB] = ART_PICKUP_BOMB};
    return pickup->gift == GIFT_WEAPON ? weapon_picture(weapon_shown(pickup))
                                       : &ADVENTURE_ART[PICTURES[pickup->gift]];
}

static void paint(const Node *node, DrawList *list) {
    const Battle *battle = node->owner;
    for (int i = 0; i < battle->pickups.count; i++) {
        const Pickup *pickup = &battle->pickups.all[i];
        Vec2 place = vec2_lerp(pickup->previous, pickup->position, battle_blend(battle, list));
        Quad quad = quad_of(picture_of(pickup), place);
        quad.rotation = 12 * oscillate(pickup->age, 0.9f);
        if (pickup->gift != GIFT_FISH) {
            draw_picture(list, &ADVENTURE_ART[ART_GLOW], place,
                         1.9f + 0.2f * oscillate(pickup->age, 0.7f), 0,
                         (Color){255, 240, 170, 200});
        }
        if (pickup->gift == GIFT_WEAPON) {
            int into_turn = pickup->age % WEAPON_TURN_TICKS;
            quad.size.x *= smaller(progress_of(into_turn + 1, 6),
                                   progress_of(WEAPON_TURN_TICKS - into_turn, 6));
        }
        draw_quad(list, quad);
    }
}

void pickups_init(Battle *battle) {
    battle_add_painter(battle, LAYER_PICKUPS, paint);
}

static void add(Battle *battle, Gift gift, Vec2 position, bool drawn_in) {
    Pickups *pickups = &battle->pickups;
    if (pickups->count < MAX_PICKUPS - (gift == GIFT_FISH ? ROOM_FOR_GIFTS : 0)) {
        float sideways = random_between(&battle->random, -55, 55);
        float upwards = random_between(&battle->random, 20, 80);
        pickups->all[pickups->count++] =
            (Pickup){gift, position, position, {sideways, upwards}, .drawn_in = drawn_in};
    }
}

void pickups_drop(Battle *battle, Gift gift, Vec2 position) {
    add(battle, gift, position, false);
}

void pickups_send_fish(Battle *battle, Vec2 position) {
    add(battle, GIFT_FISH, position, true);
}

/* Adds one to `stock`, or points if it is full. */
static void top_up(Battle *battle, int *stock, int most, const char *news) {
    if (*stock < most) {
        ++*stock;
        effects_note(battle, battle->cat.position, COLOR_WHITE, news);
    } else {
        score_add(battle, SURPLUS_POINTS);
        effects_note_points(battle, battle->cat.position, COLOR_GOLD, SURPLUS_POINTS);
    }
}

static void take(Battle *battle, const Pickup *pickup) {
    static const char *const WEAPON_NAMES[WEAPON_COUNT] = {"Fish bones!", "Laser pointer!",
                                                           "Homing yarn!"};
    Cat *cat = &battle->cat;
    if (pickup->gift == GIFT_FISH) {
        score_fish(battle);
        return;
    }
    battle_sound(battle, SOUND_POWER_UP);
    effects_ring(battle, cat->position, 6, 44, COLOR_GOLD);
    if (pickup->gift == GIFT_WEAPON && weapon_shown(pickup) != cat->weapon) {
        cat->weapon = weapon_shown(pickup);
        effects_note(battle, cat->position, COLOR_WHITE, WEAPON_NAMES[cat->weapon]);
    } else if (pickup->gift == GIFT_BOMB) {
        top_up(battle, &cat->bombs, MAX_BOMBS, "Extra meow!");
    } else {
        top_up(battle, &cat->power, MAX_POWER, "Power up!");
    }
}

static bool is_lured(const Battle *battle, const Pickup *pickup) {
    Vec2 cat = battle->cat.position;
    return pickup->gift != GIFT_WEAPON && (cat.y > HARVEST_HEIGHT || !journey_is_fighting(battle) ||
                                           vec2_distance(cat, pickup->position) < FISH_LURE);
}

static void move(const Battle *battle, Pickup *pickup) {
    pickup->previous = pickup->position;
    pickup->age++;
    pickup->drawn_in = !battle->cat.gone && (pickup->drawn_in || is_lured(battle, pickup));
    if (pickup->drawn_in && pickup->age > HOP_TICKS) {
        pickup->position =
            vec2_approach(pickup->position, battle->cat.position, DRAWN_IN_SPEED * TICK_SECONDS);
        return;
    }
    float fastest = pickup->gift == GIFT_FISH ? FISH_FALL_SPEED : GIFT_FALL_SPEED;
    pickup->velocity.x *= 0.96f;
    pickup->velocity.y = larger(pickup->velocity.y - GRAVITY * TICK_SECONDS, -fastest);
    pickup->position = vec2_advance(pickup->position, pickup->velocity, TICK_SECONDS);
    pickup->position.x = float_clamp(pickup->position.x, EDGE, SCREEN_WIDTH - EDGE);
}

void pickups_tick(Battle *battle) {
    Pickups *pickups = &battle->pickups;
    for (int i = pickups->count - 1; i >= 0; i--) {
        Pickup *pickup = &pickups->all[i];
        move(battle, pickup);
        bool taken =
            !battle->cat.gone && vec2_distance(pickup->position, battle->cat.position) < TAKE_REACH;
        if (taken) {
            take(battle, pickup);
        }
        if (taken || pickup->position.y < -EDGE) {
            *pickup = pickups->all[--pickups->count];
        }
    }
}
