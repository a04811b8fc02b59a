#include "game/adventure/view/compact_hud.h"

#include "game/adventure/view/boss_bar.h"
#include "game/adventure/view/cat_panel.h"
#include "game/ui/shapes.h"
#include "game/ui/text_format.h"

#define TOP_ROW 466.0f
#define ICON_SCALE 0.68f

static Color corner_color(const Cat *cat, Vec2 corner) {
    float distance = vec2_distance(cat->position, corner);
    return color_faded(COLOR_WHITE, float_max(distance / 50 - 0.6f, 0.35f));
}

static void draw_stock(const Cat *cat, float bottom, DrawList *list) {
    Color color = corner_color(cat, vec2(30, 16 + 2 * bottom));
    for (int i = 0; i < cat->lives; i++) {
        draw_picture(list, &UI_ART[UI_LIFE], vec2(12 + 15 * (float)i, bottom + 25), ICON_SCALE, 0,
                     color);
    }
    for (int i = 0; i < cat->bombs; i++) {
        draw_picture(list, &UI_ART[UI_BOMB], vec2(12 + 15 * (float)i, bottom + 10), ICON_SCALE, 0,
                     color);
    }
}

static void draw_weapon(const Cat *cat, float bottom, DrawList *list) {
    Color color = corner_color(cat, vec2(290, 16 + 2 * bottom));
    draw_picture(list, weapon_icon(cat->weapon), vec2(269, bottom + 14), ICON_SCALE, 0, color);
    for (int i = 0; i < MAX_POWER; i++) {
        draw_picture(list, &UI_ART[i < cat->power ? UI_PIP_ON : UI_PIP_OFF],
                     vec2(285 + 8.5f * (float)i, bottom + 14), 1, 0, color);
    }
}

/* A dark strip, which keeps text readable over bright scenery. */
static void draw_strip(DrawList *list, Rect area) {
    Quad strip = quad_of(&UI_ART[UI_CAPTION], rect_centre(area));
    strip.size = vec2(area.width, area.height);
    draw_quad(list, strip);
}

static void draw_chain(const Chain *chain, float y, DrawList *list) {
    if (chain->kills < 3) {
        return;
    }
    int multiplier = chain_multiplier(chain);
    Color color = multiplier > 1 ? COLOR_GOLD : COLOR_WHITE;
    draw_strip(list, (Rect){200, y - 11, 88, 22});
    draw_text_within(list, &FONT_SMALL, format_text("Chain %d  x%d", chain->kills, multiplier).text,
                     vec2(244, y + 2), 0.5f, color, 80);
    draw_filled_rect(list, (Rect){208, y - 8, 72 * progress_of(chain->ticks, CHAIN_TICKS), 2},
                     color);
}

void compact_hud_draw(const Battle *battle, float shelf, DrawList *list) {
    draw_stock(&battle->cats.all[0], -shelf, list);
    draw_weapon(&battle->cats.all[0], -shelf, list);

    float y = TOP_ROW + shelf;
    ShortText score = format_score(battle->score.points);
    draw_strip(list, (Rect){3, y - 11, font_measure(&FONT_MEDIUM, score.text).x + 10, 22});
    draw_text(list, &FONT_MEDIUM, score.text, vec2(8, y), 0, COLOR_WHITE);
    draw_chain(&battle->score.chain, y, list);
    if (boss_bar_shows(&battle->boss)) {
        float top = fminf(y - 13, SCREEN_HEIGHT - 2);
        boss_bar_draw(&battle->boss, vec2(6, top - 6), SCREEN_WIDTH - 12, list);
    }
}
