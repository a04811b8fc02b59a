/* The particles that each kind of event throws. */
#include "game/adventure/battle.h"

#define SPARK_COLOR ((Color){255, 226, 140, 255})
#define STEEL_COLOR ((Color){190, 205, 230, 255})
#define SKY_COLOR ((Color){150, 230, 255, 255})
#define DOG_FUR_COLOR ((Color){235, 200, 160, 255})
#define CAT_FUR_COLOR ((Color){255, 160, 70, 255})
#define SMOKE_COLOR ((Color){170, 160, 185, 130})

/* Anything larger dies with a blast rather than a pop. */
#define LARGEST_POP_RADIUS 16.0f

static void scatter(Battle *battle, int picture, Vec2 position, int count, float speed,
                    Color color) {
    for (int i = 0; i < count; i++) {
        float heading = random_between(&battle->decoration, 0, 360);
        float vigour = random_between(&battle->decoration, 0.4f, 1);
        effects_add(battle, (Particle){.picture = picture,
                                       .position = position,
                                       .velocity = heading_vector(heading, speed * vigour),
                                       .life = 8 + (int)(speed * vigour / 9),
                                       .scale = 0.7f + 0.6f * vigour,
                                       .final_scale = 0.5f,
                                       .rotation = heading,
                                       .spin = 600 * (vigour - 0.7f),
                                       .color = color});
    }
}

static void bloom(Battle *battle, int picture, Vec2 position, float scale, float final_scale,
                  int life, Color color) {
    effects_add(battle, (Particle){.picture = picture,
                                   .position = position,
                                   .life = life,
                                   .scale = scale,
                                   .final_scale = final_scale,
                                   .color = color});
}

void effects_ring(Battle *battle, Vec2 centre, float radius, float final_radius, Color color) {
    float natural = ADVENTURE_ART[ART_RING].size.x / 2;
    int life = 14 + (int)(fabsf(final_radius - radius) / 9);
    bloom(battle, ART_RING, centre, radius / natural, final_radius / natural, life, color);
}

void effects_twinkle(Battle *battle, Vec2 position) {
    bloom(battle, ART_SPARK, position, 1.3f, 0.3f, 20, SKY_COLOR);
}

void effects_muzzle(Battle *battle, Vec2 position) {
    bloom(battle, ART_GLOW, position, 1.1f, 0.5f, 7, (Color){255, 150, 205, 220});
}

void effects_graze(Battle *battle, Vec2 position) {
    scatter(battle, ART_SPARK, position, 2, 190, SKY_COLOR);
}

void effects_impact(Battle *battle, Vec2 position, bool laser, bool harmed) {
    if (laser) {
        bloom(battle, ART_LASER_DOT, position, 1.5f, 0.8f, 7, COLOR_WHITE);
    }
    scatter(battle, ART_SPARK, position, 1, 120, harmed ? SPARK_COLOR : STEEL_COLOR);
}

static void burst(Battle *battle, Vec2 position, float scale, int wait) {
    float rotation = random_between(&battle->decoration, 0, 360);
    effects_add(battle, (Particle){.picture = ART_BURST_1,
                                   .frames = 4,
                                   .position = position,
                                   .age = -wait,
                                   .life = 18,
                                   .scale = scale * 0.8f,
                                   .final_scale = scale * 1.25f,
                                   .rotation = rotation,
                                   .color = COLOR_WHITE});
}

void effects_explode(Battle *battle, Vec2 position, float radius) {
    bool large = radius > LARGEST_POP_RADIUS;
    battle_sound(battle, large ? SOUND_BLAST : SOUND_POP);
    if (large) {
        scatter(battle, ART_SMOKE, position, 4, 150, SMOKE_COLOR);
        scatter(battle, ART_SCRAP, position, 5, 260, COLOR_WHITE);
        effects_ring(battle, position, radius, 2.6f * radius, color_faded(SPARK_COLOR, 0.7f));
        for (int i = 1; i <= 2; i++) {
            float heading = random_between(&battle->decoration, 0, 360);
            burst(battle, vec2_add(position, heading_vector(heading, radius * 0.7f)), 0.9f, 4 * i);
        }
    }
    scatter(battle, ART_TUFT, position, 4, 190, DOG_FUR_COLOR);
    burst(battle, position, radius / 14, 0);
}

void effects_meow(Battle *battle, Vec2 position) {
    battle_sound(battle, SOUND_BOMB);
    effects_shake(battle, 7);
    effects_flash(battle, 0.35f);
    effects_ring(battle, position, 10, 300, SKY_COLOR);
    effects_ring(battle, position, 10, 150, SPARK_COLOR);
    scatter(battle, ART_SPARK, position, 28, 620, SKY_COLOR);
    Vec2 above = vec2(float_clamp(position.x, 85, SCREEN_WIDTH - 85),
                      smaller(position.y + 70, SCREEN_HEIGHT - 70));
    bloom(battle, ART_MEOW, above, 0.7f, 1.2f, 56, COLOR_WHITE);
}

void effects_cat_hurt(Battle *battle, Vec2 position) {
    battle_sound(battle, SOUND_BLAST);
    effects_jolt(battle);
    burst(battle, position, 2, 0);
    effects_ring(battle, position, 10, 170, CAT_FUR_COLOR);
    scatter(battle, ART_TUFT, position, 18, 380, CAT_FUR_COLOR);
}
