/* Dust, stars and sparkles: a fixed ring of sprites that drift with the street and fade. They draw
 * on their own generator, so they never change a game. */
#ifndef GAME_ROOFTOPS_EFFECTS_H
#define GAME_ROOFTOPS_EFFECTS_H

#include <meowstar/node.h>
#include <meowstar/random.h>

typedef enum Effect {
    EFFECT_FOOTSTEP,
    EFFECT_JUMP,
    EFFECT_LANDING,
    EFFECT_FISH,
    EFFECT_BUMP,
    EFFECT_IMPACT,
    EFFECT_STARS,
    EFFECT_CHEER
} Effect;

typedef struct Particle {
    Node *node;
    Effect effect;
    Vec2 velocity;
    int age; /* ticks */
} Particle;

enum { MAX_PARTICLES = 48 };

typedef struct Effects {
    Particle particles[MAX_PARTICLES];
    int next; /* the oldest, which is reused first */
    Random random;
} Effects;

void roof_effects_init(Effects *effects, Node *parent, int z);
void roof_effects_add(Effects *effects, Effect effect, Vec2 position);

/* Once a tick, with how far the street has moved to the left. */
void roof_effects_tick(Effects *effects, float distance);

#endif
