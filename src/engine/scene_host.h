/* Lets whatever runs a scene manager be found from any of its scenes. `shared` cannot do that,
 * since it is the game's own. */
#ifndef ENGINE_SCENE_HOST_H
#define ENGINE_SCENE_HOST_H

#include <meowstar/scene.h>

void scene_manager_set_host(SceneManager *manager, void *host);
void *scene_host(const Scene *scene);

#endif
