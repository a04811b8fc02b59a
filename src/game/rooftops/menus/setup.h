#ifndef GAME_ROOFTOPS_MENUS_SETUP_H
#define GAME_ROOFTOPS_MENUS_SETUP_H

#include <meowstar/scene.h>

extern const SceneType ROOFTOP_SETUP_SCENE;

#endif
