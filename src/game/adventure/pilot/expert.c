#include "game/adventure/pilot/expert.h"

#include "game/adventure/battle.h"
#include "game/adventure/pilot/plan.h"

#define BRIEF_MOVE_SECONDS 0.1f

enum { THINKING_TICKS = 3 };

void expert_play(Run *run, void *memory) {
    Sight *sight = &((Expert *)memory)->sight;
    if (run->ticks % THINKING_TICKS == 0) {
        sight_look(sight, battle_of(run));
        plan_follow(run, plan_choose(sight, BRIEF_MOVE_SECONDS), sight->doomed);
    }
}
