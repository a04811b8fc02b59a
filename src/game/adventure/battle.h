/* The whole state of one Adventure. Each part has a header of its own; the code of dogs, bosses
 * and stages includes only this one. */
#ifndef GAME_ADVENTURE_BATTLE_H
#define GAME_ADVENTURE_BATTLE_H

#include "game/adventure/art.h"
#include "game/adventure/beams.h"
#include "game/adventure/boss.h"
#include "game/adventure/bullets.h"
#include "game/adventure/cat.h"
#include "game/adventure/effects.h"
#include "game/adventure/enemy.h"
#include "game/adventure/journey.h"
#include "game/adventure/pickups.h"
#include "game/adventure/score.h"
#include "game/adventure/stage.h"
#include "game/adventure/steering.h"
#include "game/adventure/weapons.h"
#include "game/core/run.h"
#include <meowstar/random.h>

struct Battle {
    Run *run;
    Difficulty difficulty;
    Random random;     /* decides play */
    Random decoration; /* decides nothing */
    Node *field;       /* all that shakes */
    int clock;         /* ticks in which things moved */
    bool frozen;       /* the last tick was not one of those */

    Journey journey;
    const Stage *stage;
    int wave_clock;
    Tally tally;
    Chain chain;

    Cat cat;
    Steering steering;
    Shots shots;
    Enemies enemies;
    Boss boss;
    Bullets bullets;
    Beams beams;
    Pickups pickups;
    Effects effects;
};

/* For a run of ADVENTURE_MODE. */
static inline Battle *battle_of(const Run *run) {
    return run->state;
}

static inline void battle_sound(Battle *battle, Sound sound) {
    cue_sound(battle->run->cues, sound);
}

/* For sounds that many things ask for at once: no oftener than ten times a second. */
void battle_patter(Battle *battle, Sound sound);

/* Adds a node to the field that paints one of the pools. Its owner is the battle. */
Node *battle_add_painter(Battle *battle, Layer layer, void (*paint)(const Node *, DrawList *));

/* How far between the last two ticks to draw what is not a node. */
static inline float battle_blend(const Battle *battle, const DrawList *list) {
    return battle->frozen ? 1 : list->blend;
}

/* One of three values, by difficulty. */
static inline float battle_pick(const Battle *battle, float easy, float normal, float hard) {
    return (const float[DIFFICULTY_COUNT]){easy, normal, hard}[battle->difficulty];
}

/* Builds the field and its painters. */
void battle_init(Battle *battle);

/* One tick of everything that moves and fights. */
void battle_step(Battle *battle);

/* Takes away every bullet and beam. With `reward`, bullets turn into fish. */
void battle_cease_fire(Battle *battle, bool reward);

#endif
