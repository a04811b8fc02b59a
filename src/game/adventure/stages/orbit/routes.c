/* The routes that only this stage uses. */
#include "game/adventure/stages/orbit/orbit.h"

#include "game/adventure/rules/script.h"

#define SLANT_DEGREES 18.0f
#define BELOW (-16.0f)
#define WARNING_SECONDS 1.1f
#define CLIMB_SECONDS 2.1f
#define TURN_HEIGHT 90.0f

void route_slant(Enemy *enemy, float height) {
    (void)height;
    enemy->drift = heading_vector(-SLANT_DEGREES * enemy->side, enemy->kind->speed);
}

/* It noses in slowly, and keeps to the marked lane until it is well past the cat's usual place. */
void route_overtake(Enemy *enemy, float height) {
    float x = enemy->node->position.x;
    float turn = height - TURN_HEIGHT;
    float way_out = x_on_side(SCREEN_WIDTH + 40, enemy->side);
    enemy->node->position.y = BELOW;
    enemy_warn(enemy, shape_along(vec2(x, 0), 180, turn, 26), WARNING_SECONDS);
    node_run(enemy->node, SEQUENCE(DELAY(WARNING_SECONDS),
                                   BEZIER_TO(CLIMB_SECONDS, x, BELOW + 55, x, turn - 135, x, turn),
                                   BEZIER_TO(2.4f, x, height + 60, (x + way_out) / 2, height + 40,
                                             way_out, turn)));
}
