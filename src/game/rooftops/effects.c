#include "game/rooftops/effects.h"

#include "game/rooftops/art.h"

#define DRAG 0.93f

typedef struct Recipe {
    RoofPicture picture;
    int count, ticks;
    float from_degrees, to_degrees; /* the fan that they fly in, clockwise from straight up */
    float speed, gravity, spin;
    float first_scale, last_scale;
} Recipe;

static const Recipe RECIPES[] = {
    [EFFECT_FOOTSTEP] = {ROOF_DUST, 1, 14, -50, -20, 0.6f, 0, -3, 0.25f, 0.55f},
    [EFFECT_JUMP] = {ROOF_DUST, 3, 16, -90, -10, 1.2f, 0, -4, 0.45f, 0.8f},
    [EFFECT_LANDING] = {ROOF_DUST, 6, 20, -95, 110, 2.2f, 0.04f, 3, 0.55f, 1},
    [EFFECT_FISH] = {ROOF_TWINKLE, 5, 18, 0, 360, 2.4f, 0, 6, 1.2f, 0.4f},
    [EFFECT_BUMP] = {ROOF_STAR, 3, 22, -50, 70, 3, 0.1f, 9, 0.7f, 0.5f},
    [EFFECT_IMPACT] = {ROOF_IMPACT, 1, 9, 0, 0, 0, 0, 1, 0.9f, 1.4f},
    [EFFECT_STARS] = {ROOF_STAR, 7, 40, -130, 110, 4.5f, 0.08f, 11, 1.1f, 0.7f},
    [EFFECT_CHEER] = {ROOF_STAR, 12, 44, -30, 120, 7, 0.1f, 8, 1, 0.6f},
};

void roof_effects_init(Effects *effects, Node *parent, int z) {
    *effects = (Effects){0};
    for (int i = 0; i < MAX_PARTICLES; i++) {
        effects->particles[i].node = sprite_add(parent, z, &ROOF_ART[ROOF_DUST], vec2(0, 0));
        effects->particles[i].node->visible = false;
    }
}

static void show_age(const Particle *particle) {
    const Recipe *recipe = &RECIPES[particle->effect];
    float progress = (float)particle->age / (float)recipe->ticks;
    float scale = float_lerp(recipe->first_scale, recipe->last_scale, progress);
    particle->node->scale = vec2(scale, scale);
    particle->node->rotation = recipe->spin * (float)particle->age;
    particle->node->color.opacity = (uint8_t)(255 * (1 - progress * progress * progress));
    particle->node->visible = particle->age < recipe->ticks;
}

void roof_effects_add(Effects *effects, Effect effect, Vec2 position) {
    const Recipe *recipe = &RECIPES[effect];
    for (int i = 0; i < recipe->count; i++) {
        Particle *particle = &effects->particles[effects->next];
        effects->next = (effects->next + 1) % MAX_PARTICLES;
        float share = ((float)i + random_between(&effects->random, 0, 1)) / (float)recipe->count;
        float speed = recipe->speed * random_between(&effects->random, 0.7f, 1.2f);
        float degrees = float_lerp(recipe->from_degrees, recipe->to_degrees, share);
        *particle = (Particle){particle->node, effect, vec2_rotate(vec2(0, speed), degrees)};
        particle->node->picture = &ROOF_ART[recipe->picture];
        particle->node->size = ROOF_ART[recipe->picture].size;
        node_jump_to(particle->node, position);
        show_age(particle);
    }
}

void roof_effects_tick(Effects *effects, float distance) {
    for (int i = 0; i < MAX_PARTICLES; i++) {
        Particle *particle = &effects->particles[i];
        if (particle->node->visible) {
            particle->velocity = vec2_scale(particle->velocity, DRAG);
            particle->velocity.y -= RECIPES[particle->effect].gravity;
            particle->node->position = vec2_add(particle->node->position, particle->velocity);
            particle->node->position.x -= distance;
            particle->age++;
            show_age(particle);
        }
    }
}
