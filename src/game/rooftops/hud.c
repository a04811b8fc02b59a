#include "game/rooftops/hud.h"

#include "game/rooftops/art.h"
#include "game/rooftops/state.h"
#include "game/ui/art.h"
#include "game/ui/text_format.h"

#define DISTANCE_PLACE ((Vec2){8, 459})
#define BEST_PLACE ((Vec2){10, 437})
#define FISH_PLACE ((Vec2){146, 460})
#define SCORE_PLACE ((Vec2){280, 455})
#define SCORE_TITLE_PLACE ((Vec2){280, 469})

static void paint(const Node *node, DrawList *list) {
    const Rooftops *game = node->owner;
    const RunStatus *status = &game->run->status;
    draw_quad(list, quad_of(&ROOF_ART[ROOF_FISH], FISH_PLACE));
    draw_text(list, &FONT_MEDIUM, format_text("%d", game->fish_eaten).text,
              vec2_add(FISH_PLACE, vec2(13, 0)), 0, COLOR_WHITE);

    draw_text(list, &FONT_LARGE, format_text("%d m", status->distance).text, DISTANCE_PLACE, 0,
              game->is_past_best ? COLOR_GOLD : COLOR_WHITE);
    if (game->is_past_best) {
        draw_text(list, &FONT_SMALL, "Furthest yet!", BEST_PLACE, 0, COLOR_GOLD);
    } else if (game->best_before > 0) {
        draw_text(list, &FONT_SMALL, format_text("Best %d m", game->best_before).text, BEST_PLACE,
                  0, COLOR_MUTED);
    }

    draw_text(list, &FONT_SMALL, "Score", SCORE_TITLE_PLACE, 1, COLOR_MUTED);
    draw_text(list, &FONT_MEDIUM, format_text("%d", status->score).text, SCORE_PLACE, 1,
              COLOR_GOLD);
}

void roof_hud_add(Node *parent) {
    node_add(parent, 1)->paint = paint;
}
