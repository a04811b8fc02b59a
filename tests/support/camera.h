/* Pictures of a run or a draw list, with no display: for tests and for tools that make pictures. */
#ifndef TESTS_SUPPORT_CAMERA_H
#define TESTS_SUPPORT_CAMERA_H

#include "game/core/run.h"
#include "platform/canvas.h"

typedef struct Camera {
    Canvas canvas; /* canvas.memory is the last picture, and canvas.draw_calls its cost */
    DrawList *list;
} Camera;

void camera_open(Camera *camera, int width, int height);
void camera_close(Camera *camera);

/* Each returns canvas.memory, which the next picture overwrites. */
SDL_Surface *camera_shoot_run(Camera *camera, const Run *run);
SDL_Surface *camera_shoot_list(Camera *camera);

#endif
