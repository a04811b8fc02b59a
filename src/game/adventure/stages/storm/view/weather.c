#include "game/adventure/stages/storm/view/weather.h"

#include "game/adventure/stages/storm/view/art.h"

#define OUT_OF_SIGHT 32.0f
#define DRIZZLE_SPEED 560.0f
#define DRIZZLE_OPACITY 0.55f
#define GLIMMER_EVERY 3.7f
#define GLIMMER_SECONDS 1.3f

enum { DROPS = 44 };

/* From 0 to 1, with no order that the eye can find. */
static float hash_fraction(int index) {
    uint32_t bits = (uint32_t)(index + 1) * 2654435761u;
    bits = (bits ^ bits >> 15) * 2246822519u;
    return (float)(bits >> 16) / 65536;
}

float weather_pass(int index, float seconds, float speed, float length) {
    float lap = length + 2 * OUT_OF_SIGHT;
    float travelled = seconds * speed * float_lerp(0.8f, 1.2f, hash_fraction(2 * index));
    return fmodf(travelled + lap * hash_fraction(2 * index + 1), lap) - OUT_OF_SIGHT;
}

/* It swells and fades slowly, so that nobody takes it for a warning. */
static void draw_glimmer(DrawList *list, float seconds) {
    int index = (int)(seconds / GLIMMER_EVERY);
    float age = fmodf(seconds, GLIMMER_EVERY);
    if (age < GLIMMER_SECONDS) {
        Vec2 place = {SCREEN_WIDTH * hash_fraction(2 * index),
                      float_lerp(200, SCREEN_HEIGHT, hash_fraction(2 * index + 1)) -
                          CLOUD_BANK_SPEED * age};
        draw_picture(list, &STORM_ART[STORM_FAR_LIGHTNING], place, 1, 0,
                     color_faded(COLOR_WHITE, 0.8f * sinf(PI * age / GLIMMER_SECONDS)));
    }
}

void weather_paint(DrawList *list, const Journey *journey) {
    float seconds = journey->seconds;
    draw_glimmer(list, seconds);
    for (int i = 0; i < DROPS; i++) {
        Vec2 place = {SCREEN_WIDTH * ((float)i + 0.5f) / DROPS,
                      SCREEN_HEIGHT - weather_pass(i, seconds, DRIZZLE_SPEED, SCREEN_HEIGHT)};
        draw_picture(list, &STORM_ART[STORM_RAIN], place, 1, 0,
                     color_faded(COLOR_WHITE, DRIZZLE_OPACITY));
    }
}
