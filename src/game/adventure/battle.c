#include "game/adventure/battle.h"

#include "game/adventure/warnings.h"

enum { PATTER_TICKS = 6 };

void battle_patter(Battle *battle, Sound sound) {
    int *quiet_until = &battle->effects.quiet_until[sound];
    if (battle->clock >= *quiet_until) {
        *quiet_until = battle->clock + PATTER_TICKS;
        battle_sound(battle, sound);
    }
}

Node *battle_add_painter(Battle *battle, Layer layer, void (*paint)(const Node *, DrawList *)) {
    Node *node = node_add(battle->field, (int)layer);
    node->paint = paint;
    return node;
}

void battle_init(Battle *battle) {
    scenery_init(battle);
    battle->field = node_add(battle->run->root, 0);
    weapons_init(battle);
    pickups_init(battle);
    warnings_init(battle);
    effects_init(battle);
    cat_init(battle);
    beams_init(battle);
    bullets_init(battle);
}

void battle_step(Battle *battle) {
    battle->clock++;
    steering_tick(battle);
    boss_tick(battle);
    enemies_tick(battle);
    weapons_tick(battle);
    beams_tick(battle);
    bullets_tick(battle);
    pickups_tick(battle);
    cat_tick(battle);
    score_tick(battle);
    effects_tick(battle);
}

void battle_cease_fire(Battle *battle, bool reward) {
    bullets_clear(battle, (Circle){battle->cat.position, 2 * SCREEN_HEIGHT}, reward);
    battle->beams.count = 0;
}
