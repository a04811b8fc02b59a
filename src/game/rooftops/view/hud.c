#include "game/rooftops/view/hud.h"

#include "game/rooftops/view/art.h"
#include "game/ui/art.h"
#include "game/ui/text_format.h"

#define DISTANCE_PLACE ((Vec2){8, 459})
#define BEST_PLACE ((Vec2){10, 437})
#define FISH_PLACE ((Vec2){146, 460})
#define SCORE_PLACE ((Vec2){280, 455})
#define SCORE_TITLE_PLACE ((Vec2){280, 469})

void roof_hud_draw(const RoofRules *rules, DrawList *list) {
    draw_quad(list, quad_of(&ROOF_ART[ROOF_FISH], FISH_PLACE));
    draw_text(list, &FONT_MEDIUM, format_text("%d", rules->fish_eaten).text,
              vec2_add(FISH_PLACE, vec2(13, 0)), 0, COLOR_WHITE);

    draw_text(list, &FONT_LARGE, format_text("%d m", rules->distance).text, DISTANCE_PLACE, 0,
              rules->is_past_best ? COLOR_GOLD : COLOR_WHITE);
    if (rules->is_past_best) {
        draw_text(list, &FONT_SMALL, "Furthest yet!", BEST_PLACE, 0, COLOR_GOLD);
    } else if (rules->best_before > 0) {
        draw_text(list, &FONT_SMALL, format_text("Best %d m", rules->best_before).text, BEST_PLACE,
                  0, COLOR_MUTED);
    }

    draw_text(list, &FONT_SMALL, "Score", SCORE_TITLE_PLACE, 1, COLOR_MUTED);
    draw_text(list, &FONT_MEDIUM, format_text("%d", rules->score).text, SCORE_PLACE, 1, COLOR_GOLD);
}
