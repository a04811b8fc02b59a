#include "balance/human.h"

#include "game/adventure/battle.h"
#include "game/adventure/pilot/plan.h"

#define WORST_MISJUDGEMENT 5.0f
#define PANIC_SECONDS 0.25f

enum { REACTION_TICKS = 15, DECISION_TICKS = 8 };

/* Anywhere in a disc, evenly. */
static Vec2 misjudgement(Random *random) {
    for (;;) {
        float x = random_between(random, -1, 1);
        float y = random_between(random, -1, 1);
        if (x * x + y * y <= 1) {
            return vec2_scale(vec2(x, y), WORST_MISJUDGEMENT);
        }
    }
}

static void blur(Human *human) {
    Sight *sight = &human->sight;
    int kept = 0;
    for (int i = 0; i < sight->count; i++) {
        Seen seen = sight->things[i];
        if (seen.age >= REACTION_TICKS) {
            seen.shape.centre = vec2_add(seen.shape.centre, misjudgement(&human->random));
            sight->things[kept++] = seen;
        }
    }
    sight->count = kept;
}

void human_play(Run *run, Human *human) {
    if (run->ticks % DECISION_TICKS == 0) {
        sight_look(&human->sight, battle_of(run));
        blur(human);
        Plan plan = plan_choose(&human->sight, seconds_of(DECISION_TICKS));
        plan_follow(run, plan, plan.seconds_to_hit < PANIC_SECONDS && !human->sight.doomed);
    }
}
