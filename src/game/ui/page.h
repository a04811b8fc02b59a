/* The background of a form, which is a full-screen page or a dialog, and the text on it. */
#ifndef GAME_UI_PAGE_H
#define GAME_UI_PAGE_H

#include "game/ui/art.h"
#include <meowstar/scene.h>

/* Adds the frame of a full-screen page: the sky, a title and a large panel. The panel's inside is x
 * 24 to 296, y 26 to 428. Such a scene's draw function is, or calls, page_draw. Returns the panel.
 */
Node *page_add(Scene *scene, const char *title);
void page_draw(const Scene *scene, DrawList *list);

/* For a page that lays itself out by the window: adds only the sky, over the whole window, and
 * makes the scene wide. page_add does this too. */
void page_add_backdrop(Scene *scene);

/* A panel, which a scene's layout function may move and resize. */
Node *panel_add(Node *parent, Rect area);
void panel_place(Node *panel, Rect area);

/* Goes back to the scene beneath, or to the main menu if there is none. */
void page_leave(Scene *scene);

/* Dims the whole window, makes the scene wide, and adds a panel, which it returns. A dialog beneath
 * is hidden, and the game shows it again once it is back on top. */
Node *dialog_add(Scene *scene, Vec2 centre, Vec2 size);

/* Adds a label. `align` is 0 for left, 0.5 for centred and 1 for right. */
Node *text_add(Node *parent, const Font *font, const char *text, Vec2 position, float align,
               Color color);

#endif
