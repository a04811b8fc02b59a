/* The pages of keys and of pad buttons, and the prompt that waits for a new one. */
#include "game/core/game.h"
#include "game/input/bindings.h"
#include "game/menus/scenes.h"
#include "game/ui/page.h"
#include "game/ui/text_format.h"
#include <string.h>

#define CELL_WIDTH 74.0f
#define CELL_HEIGHT 26.0f
#define ROW_SPACING 33.0f
#define UNBOUND_COLOR ((Color){255, 110, 110, 255})

/* The prompt times out, since every button that could cancel it could also be bound. */
enum { PROMPT_TICKS = 5 * TICKS_PER_SECOND };

static const char *const TITLES[BINDING_COUNT] = {
    [BINDING_UP] = "Up",
    [BINDING_DOWN] = "Down",
    [BINDING_LEFT] = "Left",
    [BINDING_RIGHT] = "Right",
    [BINDING_ACTION] = "Bomb, jump",
    [BINDING_FOCUS] = "Focus",
    [BINDING_PAUSE] = "Pause",
    [BINDING_RETRY] = "Retry",
    [BINDING_SCREENSHOT] = "Screenshot",
    [BINDING_HIT_AREAS] = "Hit areas",
};

typedef struct BindingPage {
    Form form;
    Device device;
    int binding, slot; /* the slot that the prompt will rebind */
} BindingPage;

typedef struct Prompt {
    Node *countdown;
    int ticks;
} Prompt;

static void show_bindings(Scene *scene) {
    const BindingPage *page = scene->state;
    const Profile *profile = &game_of(scene)->profile;
    const Bindings *bindings = &profile->settings.bindings;
    for (int cell = 0; cell < BINDING_COUNT * BINDING_SLOTS; cell++) {
        int binding = cell / BINDING_SLOTS;
        const int *slots =
            page->device == DEVICE_PAD ? bindings->pad[binding] : bindings->keys[binding];
        int slot = cell % BINDING_SLOTS;
        /* Giving a control's only key to another leaves it with none, which must stand out. */
        bool unbound = slot == 0 && !slots[0] && !slots[1];
        Node *label = page->form.menu.items[cell].node->first_child;
        label_set_text(label, slots[slot] || unbound
                                  ? bindings_code_name(profile, page->device, slots[slot])
                                  : "-");
        label->color = unbound ? UNBOUND_COLOR : slots[slot] ? COLOR_GOLD : COLOR_MUTED;
    }
}

static void choose_cell(MenuItem *item) {
    BindingPage *page = form_scene(item)->state;
    page->binding = item->tag / BINDING_SLOTS;
    page->slot = item->tag % BINDING_SLOTS;
    scene_push(form_scene(item)->manager, "rebind");
}

static void reset(MenuItem *item) {
    Scene *scene = form_scene(item);
    const BindingPage *page = scene->state;
    Game *game = game_of(scene);
    Bindings *bindings = &game->profile.settings.bindings;
    if (page->device == DEVICE_PAD) {
        memcpy(bindings->pad, DEFAULT_SETTINGS.bindings.pad, sizeof bindings->pad);
    } else {
        memcpy(bindings->keys, DEFAULT_SETTINGS.bindings.keys, sizeof bindings->keys);
    }
    game->cues.requests |= REQUEST_SAVE_SETTINGS;
    show_bindings(scene);
}

static void enter_page(Scene *scene) {
    BindingPage *page = scene->state;
    bool on_pad = scene->type == &PAD_BUTTONS_SCENE;
    page->device = on_pad ? DEVICE_PAD : DEVICE_KEYBOARD;
    page_add(scene, on_pad ? "Pad buttons" : "Keys");
    form_init(&page->form, scene, &game_of(scene)->cues);
    for (int binding = 0; binding < BINDING_COUNT; binding++) {
        float y = 406 - (float)binding * ROW_SPACING;
        text_add(scene->root, &FONT_MEDIUM, TITLES[binding], vec2(30, y), 0, COLOR_WHITE);
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            Vec2 size = vec2(CELL_WIDTH, CELL_HEIGHT);
            MenuItem *cell =
                form_add_row(&page->form, vec2(174 + (float)slot * 81, y), size, choose_cell);
            cell->tag = binding * BINDING_SLOTS + slot;
            text_add(cell->node, &FONT_SMALL, "", vec2_scale(size, 0.5f), 0.5f, COLOR_GOLD);
        }
    }
    const char *fixed = on_pad ? "The stick always steers; A and B work the menus"
                               : "The arrows, Enter and Esc always work the menus";
    text_add(scene->root, &FONT_SMALL, fixed, vec2(160, 80), 0.5f, COLOR_MUTED);
    form_add_button(&page->form, "Reset", vec2(160, 50), 110, reset);
    form_add_back(&page->form);
    show_bindings(scene);
}

static void enter_prompt(Scene *scene) {
    Prompt *prompt = scene->state;
    const BindingPage *page = scene->beneath->state;
    const char *request = page->device == DEVICE_PAD ? "Press a pad button for" : "Press a key for";
    dialog_add(scene, vec2(160, 250), vec2(240, 130));
    text_add(scene->root, &FONT_MEDIUM, request, vec2(160, 284), 0.5f, COLOR_WHITE);
    text_add(scene->root, &FONT_LARGE, TITLES[page->binding], vec2(160, 252), 0.5f, COLOR_GOLD);
    prompt->countdown = text_add(scene->root, &FONT_SMALL, "", vec2(160, 216), 0.5f, COLOR_MUTED);
}

static void prompt_input(Scene *scene, const InputEvent *event) {
    const BindingPage *page = scene->beneath->state;
    Game *game = game_of(scene);
    bool pressed = event->kind == INPUT_BUTTON_DOWN && !event->repeated;
    if (pressed && event->device == page->device && bindings_can_bind(event->device, event->code)) {
        bindings_bind(&game->profile.settings.bindings, page->device, page->binding, page->slot,
                      event->code);
        controls_stop_repeating(&game->controls);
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
                              .draw = page_draw,
                              .uncovered = show_bindings};

const SceneType PAD_BUTTONS_SCENE = {.name = "pad-buttons",
                                     .state_size = sizeof(BindingPage),
                                     .world_size = {.nodes = FORM_NODES, .actions = FORM_ACTIONS},
                                     .enter = enter_page,
                                     .input = form_scene_input,
                                     .draw = page_draw,
                                     .uncovered = show_bindings};

const SceneType REBIND_SCENE = {.name = "rebind",
                                .state_size = sizeof(Prompt),
                                .world_size = {.nodes = FORM_NODES, .actions = FORM_ACTIONS},
                                .cover = COVER_FREEZES,
                                .enter = enter_prompt,
                                .input = prompt_input,
                                .update = update_prompt};
