#include "buttons.h"

#include "art.h"
#include "panels.h"
#include <meowstar/engine.h>

#define SPACING 4.0f

static const struct {
    const char *text;
    char key;
    float width;
} BUTTONS[COMMAND_COUNT] = {
    [TOPIC_SHAPES] = {"Shapes", '1', 76},
    [TOPIC_RAY] = {"Ray", '2', 76},
    [TOPIC_SWEEP] = {"Sweep", '3', 76},
    [TOPIC_ROOFS] = {"Roofs", '4', 76},
    [TOPIC_REFERENCE] = {"Reference", '5', 84},
    [COMMAND_RESET] = {"Reset", 'R', 52},
    [COMMAND_PREVIOUS] = {"Prev", 'P', 48},
    [COMMAND_NEXT] = {"Next", 'N', 48},
    [COMMAND_TABLE] = {"Next table", 'T', 76},
    [COMMAND_DROP] = {"Drop", 'G', 52},
    [COMMAND_ZOOM_OUT] = {"-", '-', 28},
    [COMMAND_FIT] = {"Fit", 'F', 38},
    [COMMAND_ZOOM_IN] = {"+", '=', 28},
    [COMMAND_A_BACK] = {"<", 'Z', 30},
    [COMMAND_A_ON] = {">", 'X', 30},
    [COMMAND_B_BACK] = {"<", 'C', 30},
    [COMMAND_B_ON] = {">", 'V', 30},
};

void buttons_add(Menu *menu, Node *parent, MenuCallback activate) {
    menu_init(menu, parent, 0);
    for (int i = 0; i < COMMAND_COUNT; i++) {
        MenuItem *item =
            menu_add(menu, &PICTURES[ART_BUTTON], &PICTURES[ART_BUTTON_LIT], vec2(0, 0), activate);
        item->tag = i;
        item->node->size.x = BUTTONS[i].width;
        label_add(item->node, 0, &ENGINE_FONT_SMALL, BUTTONS[i].text,
                  vec2_scale(item->node->size, 0.5f));
    }
}

static bool suits(const Bench *bench, int command) {
    bool on_roofs = bench->pair.a.kind == KIND_RUNNER;
    switch (command) {
    case COMMAND_PREVIOUS:
    case COMMAND_NEXT:
    case COMMAND_TABLE:
        return bench->topic == TOPIC_REFERENCE;
    case COMMAND_DROP:
        return on_roofs;
    default:
        return command < COMMAND_A_BACK || !on_roofs;
    }
}

/* `align` is 0 for a row that starts at the area's left, and 1 for one that ends at its right. */
static void place_row(Menu *menu, int first, int last, Rect area, float align) {
    float width = SPACING;
    for (int i = first; i <= last; i++) {
        width += menu->items[i].node->visible ? BUTTONS[i].width + SPACING : 0;
    }
    float x = area.x + SPACING + (area.width - width) * align;
    for (int i = first; i <= last; i++) {
        Node *node = menu->items[i].node;
        node_jump_to(node, vec2(x + BUTTONS[i].width / 2, rect_centre(area).y));
        x += node->visible ? BUTTONS[i].width + SPACING : 0;
    }
}

static void place_on_card(Menu *menu, int back, Rect card) {
    Rect title = {card.x + 8, card.y + card.height - CARD_TITLE_DROP - 1, card.width - 16, 0};
    place_row(menu, back, back, title, 0);
    place_row(menu, back + 1, back + 1, title, 1);
}

void buttons_arrange(Menu *menu, const Layout *layout, const Bench *bench) {
    for (int i = 0; i < COMMAND_COUNT; i++) {
        bool lit = i == (int)bench->topic || i == COMMAND_DROP;
        menu_item_set_pictures(&menu->items[i], &PICTURES[lit ? ART_BUTTON_LIT : ART_BUTTON],
                               &PICTURES[ART_BUTTON_LIT]);
        menu->items[i].node->visible = suits(bench, i);
    }
    if (!menu_item_is_usable(menu->focus)) {
        menu->focus = &menu->items[bench->topic];
    }
    label_set_text(menu->items[COMMAND_DROP].node->first_child,
                   bench->drop.running ? "Stop" : "Drop");
    place_row(menu, 0, TOPIC_COUNT - 1, layout->header, 1);
    place_row(menu, COMMAND_RESET, COMMAND_DROP, layout->tools, 0);
    place_row(menu, COMMAND_ZOOM_OUT, COMMAND_ZOOM_IN, layout->tools, 1);
    place_on_card(menu, COMMAND_A_BACK, layout->figures[0]);
    place_on_card(menu, COMMAND_B_BACK, layout->figures[1]);
}

MenuItem *button_for_key(Menu *menu, char key) {
    for (int i = 0; i < COMMAND_COUNT; i++) {
        if (BUTTONS[i].key == key && menu_item_is_usable(&menu->items[i])) {
            return &menu->items[i];
        }
    }
    return NULL;
}
