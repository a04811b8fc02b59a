#include "game/rooftops/view.h"

#include "game/rooftops/art.h"
#include "game/rooftops/hud.h"
#include "game/rooftops/signs.h"
#include "game/rooftops/terrace.h"
#include "game/ui/shapes.h"
#include <meowstar/collision.h>

/* Points. */
#define VIEW_MARGIN 24.0f
#define FISH_BOB 2.0f
#define CRASH_SLIDE 40.0f /* the view slides back, to show the tumble beside the results */
#define CRASH_SHAKE 4.0f

#define FISH_WIGGLE_DEGREES 8.0f
#define SLIDE_EACH_TICK 0.07f

enum { SHAKE_TICKS = 10, FOOTSTEP_TICKS = 9, FISH_BOB_TICKS = 70 };
enum { Z_STREET, Z_EFFECTS, Z_CAT, Z_SIGNS };

static void draw_fish(const Rooftops *game, DrawList *list, int block, Rect view) {
    for (int i = 0; i < game->course.blocks[block].fish_count; i++) {
        Vec2 centre = course_fish_area(&game->course, block, i).centre;
        if (!game->course.blocks[block].fish[i].eaten && rect_holds_point(view, centre)) {
            float phase = (float)(game->run->ticks % FISH_BOB_TICKS) * 2 * PI / FISH_BOB_TICKS;
            Quad fish = quad_of(&ROOF_ART[ROOF_FISH], centre);
            fish.centre.y += FISH_BOB * sinf(phase + (float)i);
            fish.rotation = FISH_WIGGLE_DEGREES * cosf(phase + (float)i);
            draw_quad(list, fish);
        }
    }
}

static void paint_street(const Node *node, DrawList *list) {
    const Rooftops *game = node->owner;
    Rect view = {-game->cat.scroll - game->stage->position.x - VIEW_MARGIN, 0,
                 SCREEN_WIDTH + 2 * VIEW_MARGIN, SCREEN_HEIGHT};
    signs_draw_flag(game, list);
    for (int i = 0; i < COURSE_BLOCKS; i++) {
        terrace_draw(list, &game->course.houses[i], game->course.blocks[i].look, view);
    }
    for (int i = 0; i < COURSE_BLOCKS; i++) {
        draw_fish(game, list, i, view);
    }
    signs_draw_arrows(game, list);
}

static void paint_words(const Node *node, DrawList *list) {
    signs_draw_words(node->owner, list);
}

void roof_view_init(Rooftops *game) {
    Node *root = game->run->root;
    roof_backdrop_init(&game->backdrop, root);
    game->stage = node_add(root, 0);
    game->street = node_add(game->stage, Z_STREET);
    game->street->paint = paint_street;
    roof_effects_init(&game->effects, game->stage, Z_EFFECTS);
    roof_figure_init(&game->figure, game->stage, Z_CAT, &game->cat);
    game->signs = node_add(game->stage, Z_SIGNS);
    game->signs->paint = paint_words;
    roof_hud_add(root);
}

static void react(Rooftops *game, CatEvents events) {
    Cues *cues = game->run->cues;
    Vec2 feet = vec2(game->cat.body.x, cat_feet(&game->cat));
    Vec2 nose = vec2_add(feet, vec2(CAT_WIDTH / 2, CAT_HEIGHT * 0.7f));
    if (events.jumped) {
        cue_sound(cues, SOUND_JUMP);
        roof_effects_add(&game->effects, EFFECT_JUMP, feet);
    }
    if (events.opened_umbrella) {
        cue_sound(cues, SOUND_UMBRELLA);
    }
    if (events.landed) {
        cue_sound(cues, SOUND_LAND);
        roof_effects_add(&game->effects, EFFECT_LANDING, vec2(feet.x + CAT_WIDTH / 4, feet.y + 2));
    }
    if (events.bumped) {
        cue_sound(cues, SOUND_BUMP);
        roof_effects_add(&game->effects, EFFECT_BUMP, nose);
    }
    if (events.crashed) {
        cue_sound(cues, SOUND_CRASH);
        roof_effects_add(&game->effects, EFFECT_IMPACT, nose);
        roof_effects_add(&game->effects, EFFECT_STARS, nose);
    }
    if (game->cat.body.state == RUNNER_RUNNING && !game->run->status.over &&
        game->run->ticks % FOOTSTEP_TICKS == 0) {
        roof_effects_add(&game->effects, EFFECT_FOOTSTEP, vec2(feet.x - CAT_WIDTH / 2, feet.y + 2));
    }
}

static void watch_crash(const Rooftops *game) {
    Node *stage = game->stage;
    int shakes_left = SHAKE_TICKS - game->figure.crash_ticks;
    bool shakes = shakes_left > 0 && !game->run->profile->settings.calm;
    float shake = shakes ? CRASH_SHAKE * (float)shakes_left / SHAKE_TICKS : 0;
    stage->position.y = shakes_left / 2 % 2 ? shake : -shake;
    stage->position.x = float_lerp(stage->position.x, CRASH_SLIDE, SLIDE_EACH_TICK);
}

void roof_view_follow(Rooftops *game, CatEvents events, float distance) {
    game->street->position.x = game->cat.scroll;
    game->signs->position.x = game->cat.scroll;
    roof_backdrop_scroll(&game->backdrop, distance);
    roof_effects_tick(&game->effects, distance);
    roof_figure_follow(&game->figure, &game->cat, events);
    react(game, events);
    if (game->cat.body.state == RUNNER_DYING) {
        watch_crash(game);
    }
}

void roof_view_rebase(const Rooftops *game, float shift) {
    node_shift(game->street, vec2(shift, 0));
    node_shift(game->signs, vec2(shift, 0));
}

void roof_view_draw_hit_areas(const Run *run, DrawList *list) {
    const Rooftops *game = run->state;
    if (run->status.over) {
        return;
    }
    float scroll = float_lerp(game->street->previous.position.x, game->cat.scroll, list->blend);
    for (int i = 0; i < COURSE_BLOCKS; i++) {
        const House *house = &game->course.houses[i];
        if (house->left + scroll > SCREEN_WIDTH) {
            break;
        }
        draw_rect_outline(list, (Rect){house->left + scroll, 0, house->width, house->roof},
                          COLOR_HIT_DANGER);
        for (int j = 0; j < game->course.blocks[i].fish_count; j++) {
            Circle area = course_fish_area(&game->course, i, j);
            area.centre.x += scroll;
            if (!game->course.blocks[i].fish[j].eaten) {
                draw_circle_outline(list, area, COLOR_HIT_OTHER);
            }
        }
    }
    draw_rect_outline(list, cat_box(&game->cat), COLOR_HIT_PLAYER);
}
