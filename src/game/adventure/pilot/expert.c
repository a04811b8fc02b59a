#include "game/adventure/pilot/expert.h"

#include "game/adventure/pilot/plan.h"

#define BRIEF_MOVE_SECONDS 0.1f

enum { THINKING_TICKS = 3 };

void expert_play(Expert *expert, const Battle *battle, Run *run) {
    Sight *sight = &expert->sight;
    for (int i = 0; i < battle->cats.count && run->ticks % THINKING_TICKS == 0; i++) {
        sight_look(sight, battle, &battle->cats.all[i]);
        plan_follow(run, i, plan_choose(sight, BRIEF_MOVE_SECONDS), sight->is_hit);
    }
}
