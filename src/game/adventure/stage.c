#include "game/adventure/battle.h"

#include "game/adventure/factory/factory.h"
#include "game/adventure/harbour/harbour.h"
#include "game/adventure/lab/lab.h"
#include "game/adventure/orbit/orbit.h"
#include "game/adventure/storm/storm.h"

#define USUAL_HEIGHT 380.0f

const Stage *const STAGES[ADVENTURE_STAGES] = {
    &HARBOUR, &STORM, &FACTORY, &ORBIT, &LAB,
};

/* Of this many popcorn dogs, one fires. */
static const int POPCORN_TO_A_GUN[DIFFICULTY_COUNT] = {4, 2, 1};

static void send(Battle *battle, const Wave *wave, int rank, bool mirror) {
    float x = (wave->lane + wave->step * (float)rank) * LANE_WIDTH;
    float side = wave->lane * LANE_WIDTH > CENTRE_X ? -1 : 1;
    Enemy *enemy = enemy_spawn(battle, wave->enemy, vec2(mirror ? SCREEN_WIDTH - x : x, 0),
                               mirror ? -side : side);
    if (!enemy) {
        return;
    }
    enemy->node->position.y = SCREEN_HEIGHT + enemy->node->size.y / 2;
    enemy->gift = rank == wave->count - 1 && !mirror ? wave->gift : GIFT_NONE;
    enemy->guns = wave->guns ? wave->guns : enemy->guns;
    if (wave->enemy->popcorn && rank % POPCORN_TO_A_GUN[battle->difficulty] != 0) {
        enemy->guns = NULL;
    }
    wave->route(enemy, wave->height > 0 ? wave->height : USUAL_HEIGHT);
}

static void send_those_due(Battle *battle, const Wave *wave, int clock) {
    int every = ticks_of(wave->every);
    for (int rank = 0; rank < wave->count && clock <= every * wave->count; rank++) {
        if (clock == every * rank) {
            send(battle, wave, rank, false);
            if (wave->mirrored) {
                send(battle, wave, rank, true);
            }
        }
    }
}

void stage_tick(Battle *battle) {
    if (battle->boss.kind) {
        return;
    }
    const Stage *stage = battle->stage;
    for (const Wave *wave = stage->waves; wave != stage->waves + stage->wave_count; wave++) {
        int clock = battle->wave_clock - ticks_of(wave->at);
        if (clock < 0) {
            break;
        }
        if (wave->boss && clock == 0) {
            boss_start(battle, wave->boss);
        } else if (battle->difficulty >= wave->from) {
            send_those_due(battle, wave, clock);
        }
    }
    battle->wave_clock++;
}
