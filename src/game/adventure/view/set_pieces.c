#include "game/adventure/view/set_pieces.h"

#include "game/adventure/view/fall.h"

enum { OVER_THE_HUD = 3 };

/* The boss's figure, while it falls. */
static const Figure *falling_figure(const Figures *figures) {
    for (const Figure *figure = figures->all; figure != figures->all + MAX_ENEMIES; figure++) {
        const Boss *boss = figure->node ? &figure->enemy->battle->boss : NULL;
        if (boss && boss->enemy == figure->enemy && boss->state == BOSS_FALLING) {
            return figure;
        }
    }
    return NULL;
}

static void paint_set_piece(const Node *node, DrawList *list) {
    const Figure *figure = falling_figure(node->owner);
    if (!figure || !figure->look->fall) {
        return;
    }
    const Battle *battle = figure->enemy->battle;
    const Fall *fall = figure->look->fall;
    float seconds = ((float)battle->boss.clock - 1 + battle_blend(battle, list)) * TICK_SECONDS;
    if (node->z == LAYER_FLOOR && fall->paint_behind) {
        fall->paint_behind(list, figure, seconds);
    } else if (node->z != LAYER_FLOOR && fall->paint_over) {
        list->pose.origin = vec2_add(list->pose.origin, figure->effects->field->position);
        fall->paint_over(list, figure, seconds);
    }
}

void set_pieces_init(Node *root, Node *field, const Figures *figures) {
    painter_add(field, LAYER_FLOOR, paint_set_piece, figures);
    painter_add(root, OVER_THE_HUD, paint_set_piece, figures);
}
