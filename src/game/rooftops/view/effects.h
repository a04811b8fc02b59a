/* Dust, stars and sparkles: a fixed ring of sprites that drift with the street and fade. They have
 * their own random generator, so they never change a game. */
#ifndef GAME_ROOFTOPS_VIEW_EFFECTS_H
#define GAME_ROOFTOPS_VIEW_EFFECTS_H

#include <meowstar/node.h>
#include <meowstar/random.h>

typedef enum RoofEffect {
    EFFECT_FOOTSTEP,
    EFFECT_JUMP,
    EFFECT_LANDING,
    EFFECT_FISH,
    EFFECT_BUMP,
    EFFECT_IMPACT,
    EFFECT_STARS,
    EFFECT_CHEER,
    EFFECT_SPLINTER,
    EFFECT_FEATHERS,
    EFFECT_BOUNCE,
    EFFECT_SPARK,
    EFFECT_CATNIP
} RoofEffect;

typedef struct RoofParticle {
    Node *node;
    RoofEffect effect;
    Vec2 velocity;
    int age; /* ticks */
} RoofParticle;

enum { ROOF_MAX_PARTICLES = 64 };

typedef struct RoofEffects {
    RoofParticle particles[ROOF_MAX_PARTICLES];
    int next; /* the oldest, which is reused first */
    Random random;
} RoofEffects;

void roof_effects_init(RoofEffects *effects, Node *parent, int z);
void roof_effects_add(RoofEffects *effects, RoofEffect effect, Vec2 position);

/* Once a tick, with how far the street has moved to the left. */
void roof_effects_tick(RoofEffects *effects, float distance);

#endif
