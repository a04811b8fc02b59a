/* What a form stands on: a full-screen page or a dialog, and the words on it. */
#ifndef GAME_UI_PAGE_H
#define GAME_UI_PAGE_H

#include "game/ui/art.h"
#include <meowstar/scene.h>

/* The sky, a title and a large panel: the frame of a full-screen page. The panel's inside is
 * x 24 to 296, y 26 to 428. Such a scene's draw function is, or calls, page_draw. */
void page_add(Scene *scene, const char *title);
void page_draw(const Scene *scene, DrawList *list);

/* A panel over the dimmed scene beneath. If that is a dialog too, it is hidden until its
 * `uncovered` calls dialog_reappear. */
void dialog_add(Scene *scene, Vec2 centre, Vec2 size);
void dialog_reappear(Scene *scene);

/* `align` as in draw_text. */
Node *text_add(Node *parent, const Font *font, const char *text, Vec2 position, float align,
               Color color);

#endif
