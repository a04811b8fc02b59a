#include "game/adventure/storm/wind.h"

#include "game/adventure/battle.h"
#include "game/adventure/storm/art.h"
#include "game/adventure/storm/clouds.h"
#include "game/adventure/storm/weather.h"

#define GUST_SECONDS 2.4f
#define JET_STREAM_SECONDS 5.0f
#define RISE_SECONDS 0.5f /* to full strength, and again to die down */
#define ARROW_ROW_HEIGHT 120.0f
#define ARROW_SPACING 112.0f
#define ARROW_STAGGER_SECONDS 0.14f
#define ARROW_OPACITY 0.75f
#define STREAK_OPACITY 0.7f /* so that bullets stay brighter */

enum { ARROWS_IN_A_ROW = 3, GUST_STREAKS = 36, JET_STREAM_STREAKS = 20, STREAKS_TO_A_LEAF = 4 };

static float seconds_of_blowing(const Enemy *wind) {
    return wind->kind == &GUST ? GUST_SECONDS : JET_STREAM_SECONDS;
}

/* From 0 to 1 and back, `seconds` after it was summoned. */
static float strength_at(const Enemy *wind, float seconds) {
    float blown = seconds - WIND_WARNING_SECONDS;
    return float_clamp(smaller(blown, seconds_of_blowing(wind) - blown) / RISE_SECONDS, 0, 1);
}

static Current current_of(const Enemy *wind) {
    float middle = wind->node->position.y;
    float speed = battle_pick(wind->battle, 45, 62, 72) * wind->side;
    return (Current){larger(middle - wind->kind->half_size.y, 0),
                     smaller(middle + wind->kind->half_size.y, SCREEN_HEIGHT),
                     speed * strength_at(wind, seconds_of(wind->clock))};
}

static void carry(Current current, Vec2 *position) {
    if (position->y > current.bottom && position->y < current.top) {
        position->x += current.speed * TICK_SECONDS;
    }
}

/* Whatever flies a set curve, or a line that it has warned of, keeps to it. */
static bool is_adrift(const Enemy *enemy) {
    return enemy->kind && enemy->drift.y != 0 && (enemy->kind->popcorn || enemy_is_cloud(enemy));
}

static void blow(Enemy *wind) {
    Battle *battle = wind->battle;
    Current current = current_of(wind);
    if (current.speed != 0) {
        bullets_add_current(battle, current);
    }
    for (int i = 0; i < battle->enemies.slots_used; i++) {
        if (is_adrift(&battle->enemies.all[i])) {
            carry(current, &battle->enemies.all[i].node->position);
        }
    }
    for (int i = 0; i < battle->pickups.count; i++) {
        if (battle->pickups.all[i].gift == GIFT_FISH) {
            carry(current, &battle->pickups.all[i].position);
        }
    }
    if (wind->clock == ticks_of(WIND_WARNING_SECONDS / 2)) {
        battle_patter(battle, SOUND_GUST);
    }
    if (wind->clock >= ticks_of(WIND_WARNING_SECONDS + seconds_of_blowing(wind))) {
        enemy_remove(wind);
    }
}

/* `place` is where it would be on the screen in a wind that blew to the right. */
static void draw_downwind(DrawList *list, const Enemy *wind, int picture, Vec2 place,
                          float rotation, float opacity) {
    place.x = x_on_side(place.x, wind->side);
    Quad quad = quad_of(&STORM_ART[picture], vec2_subtract(place, wind->node->position));
    quad.size.x *= wind->side;
    quad.rotation = rotation * wind->side;
    quad.color = color_faded(COLOR_WHITE, opacity);
    if (quad.color.opacity > 0) {
        draw_quad(list, quad);
    }
}

/* They light up one after another across the screen, so that one is always near the cat. */
static void draw_arrows(DrawList *list, const Enemy *wind, Current band, float seconds) {
    int rows = (int)ceilf((band.top - band.bottom) / ARROW_ROW_HEIGHT);
    for (int i = 0; i < rows * ARROWS_IN_A_ROW; i++) {
        int row = i / ARROWS_IN_A_ROW;
        float column = (float)(i % ARROWS_IN_A_ROW);
        float shown = seconds - column * ARROW_STAGGER_SECONDS;
        Vec2 place = {26 + column * ARROW_SPACING + 34 * shown * shown,
                      float_lerp(band.bottom, band.top, ((float)row + 0.5f) / (float)rows)};
        float opacity = smaller(8 * shown, 4 * (WIND_WARNING_SECONDS + 0.1f - shown));
        draw_downwind(list, wind, STORM_WIND_ARROW, place, 0, smaller(opacity, ARROW_OPACITY));
    }
}

static void draw_streaks(DrawList *list, const Enemy *wind, Current band, float seconds) {
    float opacity = larger(strength_at(wind, seconds), strength_at(wind, seconds + RISE_SECONDS));
    int count = wind->kind == &GUST ? GUST_STREAKS : JET_STREAM_STREAKS;
    for (int i = 0; i < count; i++) {
        float y = float_lerp(band.bottom, band.top, ((float)i + 0.5f) / (float)count);
        float x = weather_pass(i, seconds, 430, SCREEN_WIDTH);
        draw_downwind(list, wind, STORM_WIND_STREAK, vec2(x, y), 0, STREAK_OPACITY * opacity);
        if (i % STREAKS_TO_A_LEAF == 1) {
            Vec2 place = {weather_pass(i + count, seconds, 210, SCREEN_WIDTH),
                          y + 8 * sinf(5 * seconds + (float)i)};
            draw_downwind(list, wind, STORM_LEAF, place, 400 * seconds + 50 * (float)i, opacity);
        }
    }
}

static void paint(const Node *node, DrawList *list) {
    const Enemy *wind = node->owner;
    float seconds = enemy_seconds_shown(wind, list);
    draw_streaks(list, wind, current_of(wind), seconds);
    draw_arrows(list, wind, current_of(wind), seconds);
}

const EnemyKind GUST = {
    .layer = LAYER_MACHINES,
    .body = BODY_GHOST,
    .half_size = {CENTRE_X, SCREEN_HEIGHT},
    .act = blow,
    .paint = paint,
};

const EnemyKind JET_STREAM = {
    .layer = LAYER_MACHINES,
    .body = BODY_GHOST,
    .half_size = {CENTRE_X, 48},
    .act = blow,
    .paint = paint,
};

void wind_summon(Battle *battle, const EnemyKind *kind, float height, float side) {
    enemy_spawn(battle, kind, vec2(CENTRE_X, height), side);
}
