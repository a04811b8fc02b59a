/* The pages of keys and of pad buttons, and the prompt that waits for a new one. */
#include "engine/bindings.h"
#include "game/core/game.h"
#include "game/input/button_names.h"
#include "game/menus/diagram/diagram.h"
#include "game/menus/scenes.h"
#include "game/menus/split_page.h"
#include "game/ui/page.h"
#include "game/ui/text_format.h"
#include <string.h>

#define CELL_WIDTH 74.0f
#define CELL_HEIGHT 26.0f
#define ROW_SPACING 33.0f
#define UNBOUND_COLOR ((Color){255, 110, 110, 255})

/* The prompt times out, since every button that could cancel it could also be bound. */
enum { PROMPT_TICKS = 5 * TICKS_PER_SECOND };

typedef struct BindingPage {
    SplitPage frame;
    Device device;
    Binding binding; /* with `slot`, what the prompt will rebind */
    int slot;
    ShortText news; /* what the last change did to another control */
} BindingPage;

typedef struct Prompt {
    Node *countdown;
    int ticks;
} Prompt;

static const char *footnote(const BindingPage *page) {
    return page->device == DEVICE_PAD ? "The stick always steers, and works the menus"
                                      : "The arrows, Enter and Esc always work the menus";
}

/* The names are painted, since the layout or the pad can change while the page is open. */
static void paint_bindings(const Node *node, DrawList *list) {
    const Scene *scene = node->owner;
    const BindingPage *page = scene->state;
    const Profile *profile = &game_of(scene)->profile;
    for (int cell = 0; cell < BINDING_COUNT * BINDING_SLOTS; cell++) {
        Binding binding = (Binding)(cell / BINDING_SLOTS);
        const int *slots = bindings_slots(&profile->settings.bindings, page->device, binding);
        int code = slots[cell % BINDING_SLOTS];
        /* Giving a control's only key to another leaves it with none, which must stand out. */
        bool lacking = cell % BINDING_SLOTS == 0 && !slots[0] && !slots[1] &&
                       bindings_slots(&DEFAULT_SETTINGS.bindings, page->device, binding)[0];
        Color color = code ? COLOR_GOLD : COLOR_MUTED;
        draw_text(list, &FONT_SMALL, code || lacking ? code_name(profile, page->device, code) : "-",
                  page->frame.form.menu.items[cell].node->position, 0.5f,
                  lacking ? UNBOUND_COLOR : color);
    }
    bool has_news = page->news.text[0];
    draw_text(list, &FONT_SMALL, has_news ? page->news.text : footnote(page), vec2(160, 80), 0.5f,
              has_news ? COLOR_GOLD : COLOR_MUTED);
}

static void choose_cell(MenuItem *item) {
    BindingPage *page = form_scene(item)->state;
    page->news.text[0] = '\0';
    page->binding = (Binding)(item->tag / BINDING_SLOTS);
    page->slot = item->tag % BINDING_SLOTS;
    scene_push(form_scene(item)->manager, "rebind");
}

static void paint_controls(const Node *node, DrawList *list) {
    const Scene *scene = node->owner;
    const BindingPage *page = scene->state;
    const MenuItem *focus = page->frame.form.menu.focus;
    bool on_cell = focus->activate == choose_cell;
    split_page_draw_controls(scene, page->device,
                             on_cell ? BINDING_BUTTONS[focus->tag / BINDING_SLOTS] : 0, list);
}

static void reset(MenuItem *item) {
    Scene *scene = form_scene(item);
    BindingPage *page = scene->state;
    Game *game = game_of(scene);
    Bindings *bindings = &game->profile.settings.bindings;
    if (page->device == DEVICE_PAD) {
        memcpy(bindings->pad, DEFAULT_SETTINGS.bindings.pad, sizeof bindings->pad);
    } else {
        memcpy(bindings->keys, DEFAULT_SETTINGS.bindings.keys, sizeof bindings->keys);
    }
    game->cues.requests |= REQUEST_SAVE_SETTINGS;
    page->news.text[0] = '\0';
}

static void enter_page(Scene *scene) {
    BindingPage *page = scene->state;
    bool on_pad = scene->type == &PAD_BUTTONS_SCENE;
    page->device = on_pad ? DEVICE_PAD : DEVICE_KEYBOARD;
    split_page_init(scene, on_pad ? "Pad buttons" : "Keys");
    Form *form = &page->frame.form;
    for (int binding = 0; binding < BINDING_COUNT; binding++) {
        float y = 406 - (float)binding * ROW_SPACING;
        text_add(form->menu.node, &FONT_MEDIUM, BINDING_TITLES[binding], vec2(30, y), 0,
                 COLOR_WHITE);
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            Vec2 size = vec2(CELL_WIDTH, CELL_HEIGHT);
            MenuItem *cell = form_add_row(form, vec2(174 + (float)slot * 81, y), size, choose_cell);
            cell->tag = binding * BINDING_SLOTS + slot;
        }
    }
    form_add_button(form, "Reset", vec2(160, 50), 110, reset);
    form_add_back(form);
    node_add(form->menu.node, 2)->paint = paint_bindings;
    node_add(scene->root, 0)->paint = paint_controls;
}

static void enter_prompt(Scene *scene) {
    Prompt *prompt = scene->state;
    const BindingPage *page = scene->beneath->state;
    const char *request = page->device == DEVICE_PAD ? "Press a pad button for" : "Press a key for";
    dialog_add(scene, vec2(160, 250), vec2(240, 130));
    text_add(scene->root, &FONT_MEDIUM, request, vec2(160, 284), 0.5f, COLOR_WHITE);
    text_add(scene->root, &FONT_LARGE, BINDING_TITLES[page->binding], vec2(160, 252), 0.5f,
             COLOR_GOLD);
    prompt->countdown = text_add(scene->root, &FONT_SMALL, "", vec2(160, 216), 0.5f, COLOR_MUTED);
}

static void rebind(BindingPage *page, Profile *profile, int code) {
    Bindings *bindings = &profile->settings.bindings;
    int old_code = bindings_slots(bindings, page->device, page->binding)[page->slot];
    Binding other = bindings_bind(bindings, page->device, page->binding, page->slot, code);
    const char *name = code_name(profile, page->device, code);
    if (other != BINDING_COUNT && old_code) {
        page->news = format_text("Swapped: %s now has %s", BINDING_TITLES[other],
                                 code_name(profile, page->device, old_code));
    } else if (other != BINDING_COUNT) {
        page->news = format_text("%s no longer has %s", BINDING_TITLES[other], name);
    }
}

static void prompt_input(Scene *scene, const InputEvent *event) {
    BindingPage *page = scene->beneath->state;
    Game *game = game_of(scene);
    bool pressed = event->kind == INPUT_BUTTON_DOWN && !event->repeated;
    if (pressed && event->device == page->device && bindings_can_bind(event->device, event->code)) {
        rebind(page, &game->profile, event->code);
        game->cues.requests |= REQUEST_SAVE_SETTINGS;
        cue_sound(&game->cues, SOUND_SELECT);
        scene_pop(scene->manager);
    } else if (event->kind == INPUT_PRESS || input_pressed(event, BUTTON_BACK)) {
        cue_sound(&game->cues, SOUND_BACK);
        scene_pop(scene->manager);
    }
}

static void update_prompt(Scene *scene) {
    Prompt *prompt = scene->state;
    int seconds = (PROMPT_TICKS - ++prompt->ticks) / TICKS_PER_SECOND + 1;
    label_set_text(prompt->countdown,
                   format_text("Esc, a click or a %d s wait cancels", seconds).text);
    if (prompt->ticks == PROMPT_TICKS) {
        scene_pop(scene->manager);
    }
}

const SceneType KEYS_SCENE = {.name = "keys",
                              .state_size = sizeof(BindingPage),
                              .world_size = {.nodes = FORM_NODES, .actions = FORM_ACTIONS},
                              .enter = enter_page,
                              .input = form_scene_input,
                              .draw = split_page_draw,
                              .layout = split_page_layout};

const SceneType PAD_BUTTONS_SCENE = {.name = "pad-buttons",
                                     .state_size = sizeof(BindingPage),
                                     .world_size = {.nodes = FORM_NODES, .actions = FORM_ACTIONS},
                                     .enter = enter_page,
                                     .input = form_scene_input,
                                     .draw = split_page_draw,
                                     .layout = split_page_layout};

const SceneType REBIND_SCENE = {.name = "rebind",
                                .state_size = sizeof(Prompt),
                                .world_size = {.nodes = FORM_NODES, .actions = FORM_ACTIONS},
                                .cover = COVER_FREEZES,
                                .enter = enter_prompt,
                                .input = prompt_input,
                                .update = update_prompt};
