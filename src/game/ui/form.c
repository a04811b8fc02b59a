#include "game/ui/form.h"

#include "game/ui/page.h"

#define FOCUS_MARGIN 4.0f
#define DISABLED_COLOR ((Color){150, 150, 175, 170})

static void paint_focus(const Node *node, DrawList *list) {
    const Form *form = node->owner;
    const MenuItem *focus = form->menu.focus;
    if (focus && menu_item_is_usable(focus) &&
        form->scene == scene_manager_top(form->scene->manager)) {
        Rect box = node_bounding_box(focus->node);
        Quad ring = quad_of(&UI_ART[UI_FOCUS], rect_centre(box));
        ring.size = vec2(box.width + 2 * FOCUS_MARGIN, box.height + 2 * FOCUS_MARGIN);
        /* A button in a corner keeps its whole ring on the screen. */
        ring.size.x = fminf(ring.size.x, 2 * fminf(ring.centre.x, SCREEN_WIDTH - ring.centre.x));
        ring.size.y = fminf(ring.size.y, 2 * fminf(ring.centre.y, SCREEN_HEIGHT - ring.centre.y));
        draw_quad(list, ring);
    }
}

void form_init(Form *form, Scene *scene, Cues *cues) {
    *form = (Form){.scene = scene, .cues = cues};
    menu_init(&form->menu, scene->root, FORM_Z);
    Node *ring = node_add(form->menu.node, 1);
    ring->owner = form;
    ring->paint = paint_focus;
}

bool form_input(Form *form, const InputEvent *event) {
    Cues *cues = form->cues;
    if (form->back && input_pressed(event, BUTTON_BACK)) {
        cue_sound(cues, SOUND_BACK);
        form->back->activate(form->back);
        return true;
    }
    MenuResult result = menu_input(&form->menu, event);
    if (result == MENU_ACTIVATED) {
        cue_sound(cues, form->menu.focus == form->back ? SOUND_BACK : SOUND_SELECT);
    } else if (result == MENU_FOCUS_MOVED || result == MENU_ADJUSTED) {
        cue_sound(cues, SOUND_FOCUS);
    }
    return result != MENU_IGNORED;
}

void form_scene_input(Scene *scene, const InputEvent *event) {
    form_input(scene->state, event);
}

MenuItem *form_add_picture(Form *form, const Picture *normal, const Picture *pressed, Vec2 position,
                           MenuCallback activate) {
    return menu_add(&form->menu, normal, pressed, position, activate);
}

MenuItem *form_add_button(Form *form, const char *text, Vec2 position, float width,
                          MenuCallback activate) {
    MenuItem *item =
        form_add_picture(form, &UI_ART[UI_BUTTON], &UI_ART[UI_BUTTON_PRESSED], position, activate);
    item->node->size.x = width;
    label_add(item->node, 0, &FONT_MEDIUM, text, vec2_scale(item->node->size, 0.5f));
    return item;
}

MenuItem *form_add_row(Form *form, Vec2 position, Vec2 size, MenuCallback activate) {
    MenuItem *item =
        menu_add(&form->menu, &UI_ART[UI_ROW], &UI_ART[UI_CAPTION], position, activate);
    item->node->size = size;
    return item;
}

static void leave(MenuItem *item) {
    page_leave(form_scene(item));
}

MenuItem *form_add_back(Form *form) {
    form->back =
        form_add_picture(form, &UI_ART[UI_BACK], &UI_ART[UI_BACK_PRESSED], vec2(300, 460), leave);
    return form->back;
}

void form_enable(MenuItem *item, bool enabled) {
    item->enabled = enabled;
    item->node->color = enabled ? COLOR_WHITE : DISABLED_COLOR;
}

int form_step_chosen(const Controls *controls, float middle_x) {
    return controls->device == DEVICE_POINTER && controls->pointer.x < middle_x ? -1 : 1;
}

Scene *form_scene(const MenuItem *item) {
    return item->node->owner;
}
