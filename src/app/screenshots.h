/* The screenshots that the player takes: each is saved in the data folder, with a notice. */
#ifndef APP_SCREENSHOTS_H
#define APP_SCREENSHOTS_H

#include "app/app.h"
#include "platform/canvas.h"
#include "platform/screenshot.h"

typedef struct Screenshots {
    bool wanted; /* of this frame */
    ScreenshotJob job;
} Screenshots;

/* Call every frame, shown or not. Reports a screenshot that has been saved. */
void screenshots_update(Screenshots *screenshots, Game *game, bool requested);

/* Call when a frame is drawn and not yet presented. */
void screenshots_take_if_wanted(Screenshots *screenshots, App *app, const Canvas *canvas);

/* Waits for one that is still being saved. */
void screenshots_finish(Screenshots *screenshots);

#endif
