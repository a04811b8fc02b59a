/* A scene's buttons: the engine's menu with a focus ring, sounds and a way back. An
 * item's callback finds its scene with form_scene(item). */
#ifndef GAME_UI_FORM_H
#define GAME_UI_FORM_H

#include "engine/controls.h"
#include "game/core/cues.h"
#include "game/ui/art.h"
#include <meowstar/menu.h>
#include <meowstar/scene.h>

/* Pages and dialogs are built at z 0, and the form is drawn over them. */
enum { FORM_Z = 10 };

/* A world of this size is enough for any screen of buttons. */
enum { FORM_NODES = 128, FORM_ACTIONS = 16 };

typedef struct Form {
    Menu menu;
    Scene *scene;
    Cues *cues;
    MenuItem *back;      /* the item that Esc and the pad's B activate, or NULL */
    uint32_t wheeled;    /* bit n is set if the wheel adjusts item n */
    bool entering, seen; /* see form_begin_entrance */
    MenuItem *chosen_early;
} Form;

void form_init(Form *form, Scene *scene, Cues *cues);

/* Returns true if the form used the event. */
bool form_input(Form *form, const InputEvent *event);

/* The whole input function of a scene whose state begins with its Form. */
void form_scene_input(Scene *scene, const InputEvent *event);

/* A rounded button with a text label. */
MenuItem *form_add_button(Form *form, const char *text, Vec2 position, float width,
                          MenuCallback activate);

/* A button that is only a picture. */
MenuItem *form_add_picture(Form *form, const Picture *normal, const Picture *pressed, Vec2 position,
                           MenuCallback activate);

/* A row in a list. Add labels to its node. */
MenuItem *form_add_row(Form *form, Vec2 position, Vec2 size, MenuCallback activate);

/* Adds the back arrow at the top right, which leaves the scene. */
MenuItem *form_add_back(Form *form);

/* Enables or disables an item. A disabled item is dimmed. */
void form_enable(MenuItem *item, bool enabled);

/* Makes the wheel adjust an item while the pointer is on it. Elsewhere the wheel moves the focus.
 */
void form_use_wheel(Form *form, const MenuItem *item);

/* For a form whose buttons are disabled while it flies in. One that is chosen meanwhile is
 * remembered, and form_end_entrance enables them all and activates it. The scene's state must begin
 * with the Form. */
void form_begin_entrance(Form *form);
void form_end_entrance(Node *node);

/* For a row with an arrow each way: -1 if it was clicked left of `middle_x`, else 1. */
int form_step_chosen(const Controls *controls, float middle_x);

Scene *form_scene(const MenuItem *item);

#endif
