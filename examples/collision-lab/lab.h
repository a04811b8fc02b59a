/* The lab's one scene. It turns input into changes to the bench, and has the views draw it. */
#ifndef LAB_H
#define LAB_H

#include <meowstar/scene.h>

/* The setup's `shared` is the Case to open, or NULL. */
extern const SceneType LAB_SCENE;

extern const char *const LAB_SOUNDS[];

#endif
