#include "game/ui/page.h"

#include "game/art/night_sky.h"
#include "game/ui/shapes.h"

#define SHADE_COLOR ((Color){8, 6, 28, 150})

static void add_panel(Node *parent, Vec2 centre, Vec2 size) {
    sprite_add(parent, 0, &UI_ART[UI_PANEL], centre)->size = size;
}

Node *text_add(Node *parent, const Font *font, const char *text, Vec2 position, float align,
               Color color) {
    Node *label = label_add(parent, 0, font, text, position);
    label->anchor.x = align;
    label->color = color;
    return label;
}

void page_add(Scene *scene, const char *title) {
    night_sky_add(scene->root, 0, 0);
    add_panel(scene->root, vec2(160, 227), vec2(300, 426));
    text_add(scene->root, &FONT_LARGE, title, vec2(160, 459), 0.5f, COLOR_GOLD);
}

void page_draw(const Scene *scene, DrawList *list) {
    (void)scene;
    draw_use_sheet(list, &NIGHT_SKY_SHEET);
}

void page_leave(Scene *scene) {
    if (scene->beneath) {
        scene_pop(scene->manager);
    } else {
        scene_replace_all(scene->manager, "menu");
    }
}

static void paint_shade(const Node *node, DrawList *list) {
    (void)node;
    draw_filled_rect(list, (Rect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}, SHADE_COLOR);
}

void dialog_add(Scene *scene, Vec2 centre, Vec2 size) {
    if (scene->beneath->type->cover != COVER_HIDES) {
        scene->beneath->root->visible = false;
    }
    node_add(scene->root, 0)->paint = paint_shade;
    add_panel(scene->root, centre, size);
}

void dialog_reappear(Scene *scene) {
    scene->root->visible = true;
}
