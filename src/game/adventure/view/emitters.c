#include "game/adventure/view/emitters.h"

#include "engine/memory.h"
#include "game/adventure/view/art.h"

#define SPARK_COLOR ((Color){255, 226, 140, 255})
#define STEEL_COLOR ((Color){190, 205, 230, 255})
#define SKY_COLOR ((Color){150, 230, 255, 255})
#define DOG_FUR_COLOR ((Color){235, 200, 160, 255})
#define CAT_FUR_COLOR ((Color){255, 160, 70, 255})
#define SMOKE_COLOR ((Color){170, 160, 185, 130})

/* Anything larger dies with a blast rather than a pop. */
#define MAX_POP_RADIUS 16.0f

static void add_scattered(Effects *effects, int picture, Vec2 position, int count, float speed,
                          Color color) {
    for (int i = 0; i < count; i++) {
        float heading = random_between(&effects->random, 0, 360);
        float force = random_between(&effects->random, 0.4f, 1);
        effects_add(effects, (Particle){.picture = &ADVENTURE_ART[picture],
                                        .position = position,
                                        .velocity = heading_vector(heading, speed * force),
                                        .life = 8 + (int)(speed * force / 9),
                                        .scale = 0.7f + 0.6f * force,
                                        .final_scale = 0.5f,
                                        .rotation = heading,
                                        .spin = 600 * (force - 0.7f),
                                        .color = color});
    }
}

static void add_growing(Effects *effects, int picture, Vec2 position, float scale,
                        float final_scale, int life, Color color) {
    effects_add(effects, (Particle){.picture = &ADVENTURE_ART[picture],
                                    .position = position,
                                    .life = life,
                                    .scale = scale,
                                    .final_scale = final_scale,
                                    .color = color});
}

void emit_ring(Effects *effects, Vec2 centre, float radius, float final_radius, Color color) {
    float natural = ADVENTURE_ART[ART_RING].size.x / 2;
    int life = 14 + (int)(fabsf(final_radius - radius) / 9);
    add_growing(effects, ART_RING, centre, radius / natural, final_radius / natural, life, color);
}

void emit_twinkle(Effects *effects, Vec2 position) {
    add_growing(effects, ART_SPARK, position, 1.3f, 0.3f, 20, SKY_COLOR);
}

void emit_muzzle_flash(Effects *effects, Vec2 position) {
    add_growing(effects, ART_GLOW, position, 1.1f, 0.5f, 7, (Color){255, 150, 205, 220});
}

void emit_graze(Effects *effects, Vec2 position) {
    play_sound_throttled(effects, SOUND_GRAZE);
    add_scattered(effects, ART_SPARK, position, 2, 190, SKY_COLOR);
}

void emit_impact(Effects *effects, Vec2 position, bool laser, bool harmed) {
    if (laser) {
        add_growing(effects, ART_LASER_DOT, position, 1.5f, 0.8f, 7, COLOR_WHITE);
    }
    add_scattered(effects, ART_SPARK, position, 1, 120, harmed ? SPARK_COLOR : STEEL_COLOR);
}

static void add_fireball(Effects *effects, Vec2 position, float scale, int wait) {
    static const Picture *const FRAMES[] = {
        &ADVENTURE_ART[ART_BURST_1], &ADVENTURE_ART[ART_BURST_2], &ADVENTURE_ART[ART_BURST_3],
        &ADVENTURE_ART[ART_BURST_4]};
    float rotation = random_between(&effects->random, 0, 360);
    effects_add(effects, (Particle){.frames = FRAMES,
                                    .frame_count = COUNT_OF(FRAMES),
                                    .position = position,
                                    .age = -wait,
                                    .life = 18,
                                    .scale = scale * 0.8f,
                                    .final_scale = scale * 1.25f,
                                    .rotation = rotation,
                                    .color = COLOR_WHITE});
}

void emit_explosion(Effects *effects, Vec2 position, float radius) {
    bool large = radius > MAX_POP_RADIUS;
    play_sound(effects, large ? SOUND_BLAST : SOUND_POP);
    if (large) {
        add_scattered(effects, ART_SMOKE, position, 4, 150, SMOKE_COLOR);
        add_scattered(effects, ART_SCRAP, position, 5, 260, COLOR_WHITE);
        emit_ring(effects, position, radius, 2.6f * radius, color_faded(SPARK_COLOR, 0.7f));
        for (int i = 1; i <= 2; i++) {
            float heading = random_between(&effects->random, 0, 360);
            add_fireball(effects, vec2_add(position, heading_vector(heading, radius * 0.7f)), 0.9f,
                         4 * i);
        }
    }
    add_scattered(effects, ART_TUFT, position, 4, 190, DOG_FUR_COLOR);
    add_fireball(effects, position, radius / 14, 0);
}

void emit_bomb(Effects *effects, Vec2 position) {
    play_sound(effects, SOUND_BOMB);
    effects_shake(effects, 7);
    effects_flash(effects, 0.35f);
    emit_ring(effects, position, 10, 300, SKY_COLOR);
    emit_ring(effects, position, 10, 150, SPARK_COLOR);
    add_scattered(effects, ART_SPARK, position, 28, 620, SKY_COLOR);
    Vec2 above = vec2(float_clamp(position.x, 85, SCREEN_WIDTH - 85),
                      float_min(position.y + 70, SCREEN_HEIGHT - 70));
    add_growing(effects, ART_MEOW, above, 0.7f, 1.2f, 56, COLOR_WHITE);
}

void emit_shock(Effects *effects) {
    effects_shake(effects, 6);
    effects_flash(effects, 0.4f);
}

void emit_lost_life(Effects *effects, Vec2 position) {
    play_sound(effects, SOUND_BLAST);
    emit_shock(effects);
    add_fireball(effects, position, 2, 0);
    emit_ring(effects, position, 10, 170, CAT_FUR_COLOR);
    add_scattered(effects, ART_TUFT, position, 18, 380, CAT_FUR_COLOR);
}
