#include "game/rooftops/view/view.h"

#include "game/rooftops/view/art.h"
#include "game/rooftops/view/hud.h"
#include "game/rooftops/view/signs.h"
#include "game/rooftops/view/terrace.h"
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

static void draw_fish(const RoofView *view, DrawList *list, int block, Rect visible) {
    for (int i = 0; i < view->rules->course.blocks[block].fish_count; i++) {
        Vec2 centre = course_fish_area(&view->rules->course, block, i).centre;
        if (!view->rules->course.blocks[block].fish[i].eaten && rect_holds_point(visible, centre)) {
            float phase = (float)(view->run->ticks % FISH_BOB_TICKS) * 2 * PI / FISH_BOB_TICKS;
            Quad fish = quad_of(&ROOF_ART[ROOF_FISH], centre);
            fish.centre.y += FISH_BOB * sinf(phase + (float)i);
            fish.rotation = FISH_WIGGLE_DEGREES * cosf(phase + (float)i);
            draw_quad(list, fish);
        }
    }
}

static void paint_street(const Node *node, DrawList *list) {
    const RoofView *view = node->owner;
    Rect visible = {-view->rules->cat.scroll - view->camera->position.x - VIEW_MARGIN, 0,
                    SCREEN_WIDTH + 2 * VIEW_MARGIN, SCREEN_HEIGHT};
    signs_draw_flag(view->rules, list);
    for (int i = 0; i < COURSE_BLOCKS; i++) {
        terrace_draw(list, &view->rules->course.houses[i], view->rules->course.blocks[i].art_seed,
                     visible);
    }
    for (int i = 0; i < COURSE_BLOCKS; i++) {
        draw_fish(view, list, i, visible);
    }
    signs_draw_arrows(view->run, view->rules, list);
}

static void paint_sign_text(const Node *node, DrawList *list) {
    const RoofView *view = node->owner;
    float scroll = float_lerp(node->previous.position.x, view->rules->cat.scroll, list->blend);
    signs_draw_text(view->run, view->rules, scroll, list);
}

static void paint_hud(const Node *node, DrawList *list) {
    const RoofView *view = node->owner;
    roof_hud_draw(view->rules, list);
}

void roof_view_init(RoofView *view, const Run *run, const RoofRules *rules) {
    *view = (RoofView){.run = run, .rules = rules};
    Node *root = run->root;
    roof_backdrop_init(&view->backdrop, root);
    view->camera = node_add(root, 0);
    view->camera->owner = view;
    view->street = node_add(view->camera, Z_STREET);
    view->street->paint = paint_street;
    roof_effects_init(&view->effects, view->camera, Z_EFFECTS);
    roof_figure_init(&view->figure, view->camera, Z_CAT, &view->rules->cat);
    view->signs = node_add(view->camera, Z_SIGNS);
    view->signs->paint = paint_sign_text;
    Node *hud = node_add(root, 1);
    hud->owner = view;
    hud->paint = paint_hud;
}

static void show_cat_events(RoofView *view, CatEvents events) {
    Cues *cues = view->run->cues;
    Vec2 feet = vec2(view->rules->cat.body.x, roof_cat_feet(&view->rules->cat));
    Vec2 nose = vec2_add(feet, vec2(CAT_WIDTH / 2, CAT_HEIGHT * 0.7f));
    if (events.jumped) {
        cue_sound(cues, SOUND_JUMP);
        roof_effects_add(&view->effects, EFFECT_JUMP, feet);
    }
    if (events.opened_umbrella) {
        cue_sound(cues, SOUND_UMBRELLA);
    }
    if (events.landed) {
        cue_sound(cues, SOUND_LAND);
        roof_effects_add(&view->effects, EFFECT_LANDING, vec2(feet.x + CAT_WIDTH / 4, feet.y + 2));
    }
    if (events.bumped) {
        cue_sound(cues, SOUND_BUMP);
        cue_rumble(cues, RUMBLE_BUMP);
        roof_effects_add(&view->effects, EFFECT_BUMP, nose);
    }
    if (events.crashed) {
        cue_sound(cues, SOUND_CRASH);
        cue_rumble(cues, RUMBLE_HIT);
        roof_effects_add(&view->effects, EFFECT_IMPACT, nose);
        roof_effects_add(&view->effects, EFFECT_STARS, nose);
    }
    if (view->rules->cat.body.state == RUNNER_RUNNING && !view->run->status.over &&
        view->run->ticks % FOOTSTEP_TICKS == 0) {
        roof_effects_add(&view->effects, EFFECT_FOOTSTEP, vec2(feet.x - CAT_WIDTH / 2, feet.y + 2));
    }
}

static void show_game_events(RoofView *view, const RoofEvents *events) {
    Cues *cues = view->run->cues;
    for (int i = 0; i < events->fish_count; i++) {
        cue_sound(cues, SOUND_FISH);
        roof_effects_add(&view->effects, EFFECT_FISH, events->fish_places[i]);
    }
    if (events->passed_best) {
        cue_sound(cues, SOUND_CHEER);
        roof_effects_add(&view->effects, EFFECT_CHEER,
                         rect_centre(roof_cat_box(&view->rules->cat)));
    }
    if (events->fell) {
        cue_sound(cues, SOUND_FALL);
        cue_rumble(cues, RUMBLE_HIT);
    }
}

static void move_camera_for_crash(const RoofView *view) {
    Node *camera = view->camera;
    int shakes_left = SHAKE_TICKS - view->figure.crash_ticks;
    bool shakes = shakes_left > 0 && !view->run->profile->settings.calm;
    float shake = shakes ? CRASH_SHAKE * (float)shakes_left / SHAKE_TICKS : 0;
    camera->position.y = shakes_left / 2 % 2 ? shake : -shake;
    camera->position.x = float_lerp(camera->position.x, CRASH_SLIDE, SLIDE_EACH_TICK);
}

void roof_view_update(RoofView *view, const RoofEvents *events) {
    /* When the course moves its origin, blending must not show that as a jolt. */
    node_shift(view->street, vec2(events->origin_shift, 0));
    node_shift(view->signs, vec2(events->origin_shift, 0));
    view->street->position.x = view->rules->cat.scroll;
    view->signs->position.x = view->rules->cat.scroll;
    roof_backdrop_scroll(&view->backdrop, events->scrolled);
    roof_effects_tick(&view->effects, events->scrolled);
    roof_figure_update(&view->figure, &view->rules->cat, events->cat);
    show_cat_events(view, events->cat);
    show_game_events(view, events);
    if (view->rules->cat.body.state == RUNNER_DYING) {
        move_camera_for_crash(view);
    }
}

void roof_view_draw_hit_areas(const RoofView *view, DrawList *list) {
    if (view->rules->over) {
        return;
    }
    float scroll =
        float_lerp(view->street->previous.position.x, view->rules->cat.scroll, list->blend);
    for (int i = 0; i < COURSE_BLOCKS; i++) {
        const House *house = &view->rules->course.houses[i];
        if (house->left + scroll > SCREEN_WIDTH) {
            break;
        }
        draw_rect_outline(list, (Rect){house->left + scroll, 0, house->width, house->roof},
                          COLOR_HIT_DANGER);
        for (int j = 0; j < view->rules->course.blocks[i].fish_count; j++) {
            Circle area = course_fish_area(&view->rules->course, i, j);
            area.centre.x += scroll;
            if (!view->rules->course.blocks[i].fish[j].eaten) {
                draw_circle_outline(list, area, COLOR_HIT_OTHER);
            }
        }
    }
    draw_rect_outline(list, roof_cat_box(&view->rules->cat), COLOR_HIT_PLAYER);
}
