/* Which part of a case's own space the board shows. */
#ifndef VIEW_CAMERA_H
#define VIEW_CAMERA_H

#include "case/case.h"

typedef struct Camera {
    Rect board;  /* on the screen */
    Vec2 centre; /* the place that is in the middle of the board */
    float zoom;  /* points on the screen for each of the case's */
} Camera;

Vec2 camera_to_screen(const Camera *camera, Vec2 point);
Vec2 camera_from_screen(const Camera *camera, Vec2 point);
Shape camera_shape(const Camera *camera, Shape shape);

void camera_fit(Camera *camera, const Case *pair);

/* What is at `pivot` on the screen stays there. */
void camera_zoom(Camera *camera, float factor, Vec2 pivot);

/* A round length that is about a point or two on the screen. A float holds its multiples exactly.
 */
float camera_step(const Camera *camera);

#endif
