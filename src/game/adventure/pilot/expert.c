#include "game/adventure/pilot/expert.h"

#include "game/adventure/pilot/plan.h"

#define BRIEF_MOVE_SECONDS 0.1f

enum { THINKING_TICKS = 3 };

void expert_play(Expert *expert, const Battle *battle, Run *run) {
    Sight *sight = &expert->sight;
    if (run->ticks % THINKING_TICKS == 0) {
        sight_look(sight, battle, &battle->cats.all[0]);
        plan_follow(run, plan_choose(sight, BRIEF_MOVE_SECONDS), sight->is_hit);
    }
}
