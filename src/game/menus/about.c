#include "engine/memory.h"
#include "game/art/moon.h"
#include "game/art/night_sky.h"
#include "game/core/game.h"
#include "game/menus/scenes.h"
#include "game/ui/page.h"
#include <meowstar/action.h>

#define ENTRANCE_SECONDS 0.5f
#define TEXT_LEFT 22.0f
#define LINE_HEIGHT 14.0f

enum { ABOUT_PANEL, ABOUT_TITLE, ABOUT_CHINESE_NAME };

static const Picture ART[] = {
    /* file, {width, height} in points */
    [ABOUT_PANEL] = {"art/menu/about-panel", {291.5f, 398.5f}, .skin_file = "tb.png"},
    [ABOUT_TITLE] = {"art/menu/about-title", {77, 26}, .skin_file = "about.png"},
    [ABOUT_CHINESE_NAME] = {"art/menu/chinese-name", {120, 32}},
};

const Sheet ABOUT_SHEET = {ART, COUNT_OF(ART)};

static const char VERSION_LINE[] = "Version " MEOWSTAR_VERSION ", written in C with SDL2,";

static const char *const LINES[] = {
    VERSION_LINE,
    "SDL2_image and SDL2_mixer.",
    "",
    "A remake of Shuoquan Man's 2012 cocos2d-x",
    "sample game, from oyangyufu's account of",
    "its rules. The terrain rules follow those of",
    "haomengzhu. None of their code or art is used.",
    "",
    "Mouse: hold the cat to fire, and drag it.",
    "Keys: the arrows or WASD. It fires by itself.",
    "Pad: the stick or the d-pad.",
    "Pause: Esc, P or Start.",
    "",
    "Bomb: Space, X, a right click or the pad's A.",
    "Focus (slow and aim): Shift, LB or RB.",
    "Jump: Space, X, a click or the pad's A.",
    "",
    "F11 fullscreen, F12 screenshot, F3 hit areas.",
    "Change the keys and buttons in Options.",
};

static void add_text(Node *panel) {
    text_add(panel, &FONT_LARGE, "MeowStar Battle", vec2(TEXT_LEFT, 358), 0, COLOR_GOLD);
    sprite_add(panel, 1, &ART[ABOUT_CHINESE_NAME], vec2(TEXT_LEFT, 322))->anchor.x = 0;
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        Vec2 start = vec2(TEXT_LEFT, 286 - (float)i * LINE_HEIGHT);
        text_add(panel, &FONT_SMALL, LINES[i], start, 0, COLOR_GOLD);
    }
}

static void enable_back(Node *node) {
    const Scene *scene = node->owner;
    const About *about = scene->state;
    about->form.back->enabled = true;
}

static void enter(Scene *scene) {
    About *about = scene->state;
    night_sky_add(scene->root, 0, 0);
    about->moon = moon_add(scene->root, MOON_RIGHT_X, MOON_LEFT_X);

    about->panel = sprite_add(scene->root, 0, &ART[ABOUT_PANEL], vec2(-200, 240));
    add_text(about->panel);
    node_run(about->panel, EASE_ELASTIC_OUT(MOVE_TO(ENTRANCE_SECONDS, 160, 240)));

    about->title = sprite_add(scene->root, 0, &ART[ABOUT_TITLE], vec2(160, 500));
    node_run(about->title, EASE_ELASTIC_OUT(MOVE_BY(ENTRANCE_SECONDS, 0, -40)));

    form_init(&about->form, scene, &game_of(scene)->cues);
    form_add_back(&about->form)->enabled = false;
    Node *buttons = about->form.menu.node;
    buttons->position.x = -100;
    node_run(buttons,
             SEQUENCE(EASE_ELASTIC_OUT(MOVE_BY(ENTRANCE_SECONDS, 100, 0)), CALL(enable_back)));
}

static void draw(const Scene *scene, DrawList *list) {
    page_draw(scene, list);
    draw_use_sheet(list, &MOON_SHEET);
    draw_use_sheet(list, &ABOUT_SHEET);
}

const SceneType ABOUT_SCENE = {.name = "about",
                               .state_size = sizeof(About),
                               .world_size = {.nodes = FORM_NODES, .actions = FORM_ACTIONS},
                               .enter = enter,
                               .input = form_scene_input,
                               .draw = draw};
