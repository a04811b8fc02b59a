#include "game/adventure/view/hud.h"

#include "game/adventure/view/art.h"
#include "game/adventure/view/painters.h"
#include "game/ui/art.h"
#include "game/ui/shapes.h"
#include "game/ui/text_format.h"

#define TRACK_COLOR ((Color){24, 14, 40, 190})
#define HEALTH_COLOR ((Color){255, 176, 60, 255})
#define LOW_HEALTH_COLOR ((Color){255, 110, 70, 255})
#define TOP_ROW 468.0f
#define BAR_WIDTH 276.0f

enum { HURRY_SECONDS = 5 };

static Color corner_color(const Battle *battle, float x) {
    float distance = vec2_distance(battle->cat.position, vec2(x, 16));
    return color_faded(COLOR_WHITE, float_max(distance / 50 - 0.6f, 0.35f));
}

static void draw_stock(const Battle *battle, DrawList *list) {
    const Cat *cat = &battle->cat;
    Color color = corner_color(battle, 30);
    for (int i = 0; i < cat->lives; i++) {
        draw_picture(list, &ADVENTURE_ART[ART_ICON_LIFE], vec2(12 + 14 * (float)i, 26), 1, 0,
                     color);
    }
    for (int i = 0; i < cat->bombs; i++) {
        draw_picture(list, &ADVENTURE_ART[ART_ICON_BOMB], vec2(12 + 14 * (float)i, 10), 1, 0,
                     color);
    }
}

static void draw_weapon(const Battle *battle, DrawList *list) {
    Color color = corner_color(battle, 290);
    draw_picture(list, weapon_picture(battle->cat.weapon), vec2(269, 13), 0.8f, 0, color);
    for (int i = 0; i < MAX_POWER; i++) {
        draw_picture(list, &UI_ART[i < battle->cat.power ? UI_PIP_ON : UI_PIP_OFF],
                     vec2(285 + 8.5f * (float)i, 13), 1, 0, color);
    }
}

static void draw_bar(DrawList *list, Rect track, float share, Color color) {
    draw_filled_rect(list, (Rect){track.x - 1, track.y - 1, track.width + 2, track.height + 2},
                     TRACK_COLOR);
    track.width *= float_clamp(share, 0, 1);
    draw_filled_rect(list, track, color);
    draw_filled_rect(list, (Rect){track.x, track.y + track.height - 1, track.width, 1},
                     (Color){255, 255, 255, 130});
}

static void draw_chain(const Chain *chain, DrawList *list) {
    if (chain->kills < 3) {
        return;
    }
    int multiplier = chain_multiplier(chain);
    Color color = multiplier > 1 ? COLOR_GOLD : COLOR_WHITE;
    draw_text(list, &FONT_SMALL, format_text("Chain %d  x%d", chain->kills, multiplier).text,
              vec2(284, TOP_ROW + 2), 1, color);
    draw_bar(list, (Rect){224, TOP_ROW - 8, 58, 2}, progress_of(chain->ticks, CHAIN_TICKS), color);
}

static void draw_boss_bar(const Boss *boss, DrawList *list) {
    const Phase *phase = boss_phase(boss);
    bool attacking = boss->state == BOSS_ATTACKING;
    float share = attacking ? boss->health : progress_of(boss->clock, WIND_UP_TICKS);
    draw_bar(list, (Rect){8, 451, BAR_WIDTH, 4}, share,
             attacking && share < 0.25f ? LOW_HEALTH_COLOR : HEALTH_COLOR);
    draw_text(list, &FONT_SMALL, phase->name, vec2(7, 441), 0,
              boss->flawless ? COLOR_GOLD : COLOR_MUTED);
    for (int i = 0; boss->kind->phases[boss->phase + 1 + i]; i++) {
        draw_picture(list, &UI_ART[UI_STAR], vec2(13 + 12 * (float)i, 428), 0.85f, 0, COLOR_WHITE);
    }
    int left = (int)ceilf(phase->seconds - (attacking ? ticks_to_seconds(boss->clock) : 0));
    draw_text(list, &FONT_SMALL, format_text("%d", left).text, vec2(8 + BAR_WIDTH, 441), 1,
              left <= HURRY_SECONDS ? LOW_HEALTH_COLOR : COLOR_WHITE);
}

void hud_draw(const Battle *battle, DrawList *list) {
    draw_stock(battle, list);
    draw_weapon(battle, list);

    draw_text(list, &FONT_MEDIUM, format_score(battle->score.points).text, vec2(6, TOP_ROW), 0,
              COLOR_WHITE);
    draw_chain(&battle->score.chain, list);

    const Boss *boss = &battle->boss;
    if (boss->kind && (boss->state == BOSS_WINDING_UP || boss->state == BOSS_ATTACKING)) {
        draw_boss_bar(boss, list);
    }
}
