/* The lab's buttons, as one of the engine's menus. Each item's tag is its Command. */
#ifndef VIEW_BUTTONS_H
#define VIEW_BUTTONS_H

#include "bench/bench.h"
#include "layout.h"
#include <meowstar/menu.h>

/* Each Topic is also a command, which shows that topic. */
typedef enum Command {
    COMMAND_RESET = TOPIC_COUNT,
    COMMAND_PREVIOUS,
    COMMAND_NEXT,
    COMMAND_TABLE,
    COMMAND_DROP,
    COMMAND_ZOOM_OUT,
    COMMAND_FIT,
    COMMAND_ZOOM_IN,
    COMMAND_A_BACK, /* these four step through the kinds of figure */
    COMMAND_A_ON,
    COMMAND_B_BACK,
    COMMAND_B_ON,
    COMMAND_COUNT
} Command;

/* The menu, and each button with its label. */
enum { BUTTONS_NODES = 1 + 2 * COMMAND_COUNT };

void buttons_add(Menu *menu, Node *parent, MenuCallback activate);

/* Shows and places those that suit the bench as it now is. */
void buttons_arrange(Menu *menu, const Layout *layout, const Bench *bench);

/* The button that this key stands for, or NULL if none on show has it. */
MenuItem *button_for_key(Menu *menu, char key);

#endif
