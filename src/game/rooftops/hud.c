#include "game/rooftops/hud.h"

#include "game/rooftops/art.h"
#include "game/rooftops/state.h"
#include "game/ui/art.h"
#include <stdio.h>

#define DISTANCE_PLACE ((Vec2){8, 459})
#define BEST_PLACE ((Vec2){10, 437})
#define FISH_PLACE ((Vec2){146, 460})
#define SCORE_PLACE ((Vec2){280, 455})
#define SCORE_TITLE_PLACE ((Vec2){280, 469})
#define CHEER_PLACE ((Vec2){160, 408})

enum { CHEER_TICKS = 100, CHEER_FADE_TICKS = 20 };

static void draw_cheer(DrawList *list, int ticks) {
    Color color = COLOR_GOLD;
    color.opacity = (uint8_t)int_clamp(255 * (CHEER_TICKS - ticks) / CHEER_FADE_TICKS, 0, 255);
    Vec2 place = CHEER_PLACE;
    place.y -= 24 / (float)ticks;
    draw_text(list, &FONT_LARGE, "New best!", place, 0.5f, color);
}

static void paint(const Node *node, DrawList *list) {
    const Rooftops *game = node->owner;
    const RunStatus *status = &game->run->status;
    char text[LABEL_CAPACITY];
    draw_quad(list, quad_of(&ROOF_ART[ROOF_FISH], FISH_PLACE));
    snprintf(text, sizeof text, "%d", game->fish_eaten);
    draw_text(list, &FONT_MEDIUM, text, vec2_add(FISH_PLACE, vec2(13, 0)), 0, COLOR_WHITE);

    snprintf(text, sizeof text, "%d m", status->distance);
    draw_text(list, &FONT_LARGE, text, DISTANCE_PLACE, 0,
              game->ticks_past_best > 0 ? COLOR_GOLD : COLOR_WHITE);
    if (game->best_before > 0 && game->ticks_past_best == 0) {
        snprintf(text, sizeof text, "Best %d m", game->best_before);
        draw_text(list, &FONT_SMALL, text, BEST_PLACE, 0, COLOR_MUTED);
    }

    snprintf(text, sizeof text, "%d", status->score);
    draw_text(list, &FONT_SMALL, "Score", SCORE_TITLE_PLACE, 1, COLOR_MUTED);
    draw_text(list, &FONT_MEDIUM, text, SCORE_PLACE, 1, COLOR_GOLD);

    if (game->ticks_past_best > 0 && game->ticks_past_best < CHEER_TICKS && !status->finished) {
        draw_cheer(list, game->ticks_past_best);
    }
}

void hud_add(Node *parent) {
    node_add(parent, 1)->paint = paint;
}
