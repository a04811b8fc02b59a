#include "game/adventure/stages/harbour/view/view.h"

#include "engine/memory.h"
#include "game/adventure/enemies/dogs.h"
#include "game/adventure/stages/harbour/harbour.h"
#include "game/adventure/view/dog_looks.h"

#define LINK_LENGTH 8.0f

enum { STOWED_ANCHOR_PART = 2 };

static void paint_chain(const Node *node, DrawList *list) {
    const Enemy *anchor = ((const Figure *)node->owner)->enemy;
    Vec2 ring = {node->size.x / 2, node->size.y / 2 + 16};
    float length = vec2_distance(anchor->offset, ANCHOR_PIVOT) - 16;
    for (int link = 0; (float)link * LINK_LENGTH < length; link++) {
        draw_picture(list, &HARBOUR_ART[HARBOUR_CHAIN],
                     vec2(ring.x, ring.y + (float)link * LINK_LENGTH), 1, 0, COLOR_WHITE);
    }
}

static void clank(Effects *effects, const BattleEvent *event) {
    if (event->kind == EVENT_ENEMY_ACTED) {
        play_sound(effects, SOUND_CLANK);
    }
}

static void stow_anchor_unless_dropped(Figure *figure) {
    figure->parts[STOWED_ANCHOR_PART]->visible =
        boss_phase(&figure->enemy->battle->boss) != &ANCHORS_AWEIGH;
}

static const Part BOSS_PARTS[] = {
    {.picture = &HARBOUR_ART[HARBOUR_BOSS_FUNNEL],
     .offset = {-40, 8},
     .pivot = {0.5f, 0.04f},
     .motion = PART_PUFFS,
     .amount = 0.07f},
    {.picture = &HARBOUR_ART[HARBOUR_BOSS_FUNNEL],
     .offset = {40, 8},
     .pivot = {0.5f, 0.04f},
     .motion = PART_PUFFS,
     .amount = -0.07f},
    [STOWED_ANCHOR_PART] = {.picture = &HARBOUR_ART[HARBOUR_BOSS_ANCHOR],
                            .offset = {-34, -13},
                            .pivot = {0.5f, 0.95f},
                            .motion = PART_SWAYS,
                            .amount = 12},
    {.picture = &HARBOUR_ART[HARBOUR_BOSS_BODY], .offset = {0, 0}, .pivot = {0.5f, 0.5f}},
    {.picture = &HARBOUR_ART[HARBOUR_BOSS_WHEEL],
     .offset = {-55, -12},
     .pivot = {0.5f, 0.5f},
     .motion = PART_SPINS,
     .amount = -130},
    {.picture = &HARBOUR_ART[HARBOUR_BOSS_WHEEL],
     .offset = {55, -12},
     .pivot = {0.5f, 0.5f},
     .motion = PART_SPINS,
     .amount = 130},
    {.picture = &HARBOUR_ART[HARBOUR_BOSS_HEAD],
     .angry = &HARBOUR_ART[HARBOUR_BOSS_HEAD_ANGRY],
     .hurt = &HARBOUR_ART[HARBOUR_BOSS_HEAD_HURT],
     .offset = {0, 36},
     .pivot = {0.5f, 0.43f},
     .motion = PART_HEAD},
    {.picture = &HARBOUR_ART[HARBOUR_BOSS_CANNON],
     .offset = {0, -22},
     .pivot = {0.5f, 0.68f},
     .motion = PART_AIMS},
};

static const Look LOOKS[] = {
    {.kind = &PUG,
     .frames = {&HARBOUR_ART[HARBOUR_SAILOR_1], &HARBOUR_ART[HARBOUR_SAILOR_2]},
     .layer = LAYER_MACHINES},
    {.kind = &CHIHUAHUA,
     .frames = {&HARBOUR_ART[HARBOUR_PIRATE_1], &HARBOUR_ART[HARBOUR_PIRATE_2]},
     .layer = LAYER_MACHINES,
     .animate = lean_into_turn},
    {.kind = &BARGE, .frames = {&HARBOUR_ART[HARBOUR_BARGE]}, .layer = LAYER_FLOOR},
    {.kind = &PARCEL, .frames = {&HARBOUR_ART[HARBOUR_PARCEL]}, .layer = LAYER_MACHINES},
    {.kind = &POSTIE_BODY,
     .frames = {&HARBOUR_ART[HARBOUR_MIDBOSS_1], &HARBOUR_ART[HARBOUR_MIDBOSS_2]},
     .layer = LAYER_BOSS},
    {.kind = &ANCHOR,
     .frames = {&HARBOUR_ART[HARBOUR_ANCHOR]},
     .layer = LAYER_MACHINES,
     .react = clank,
     .paint = paint_chain},
    {.kind = &BULLDOG_BODY,
     .layer = LAYER_BOSS,
     .parts = BOSS_PARTS,
     .part_count = COUNT_OF(BOSS_PARTS),
     .portrait = &HARBOUR_ART[HARBOUR_BOSS_PORTRAIT],
     .title = "Terror of the Shallow End",
     .animate = stow_anchor_unless_dropped},
};

const StageLook HARBOUR_LOOK = {
    .sheet = &HARBOUR_SHEET,
    .music = MUSIC_HARBOUR,
    .boss_music = MUSIC_HARBOUR_BOSS,
    .scenery = &HARBOUR_SCENERY,
    .shadows = 0.24f,
    .looks = LOOKS,
    .look_count = COUNT_OF(LOOKS),
};
