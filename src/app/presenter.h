/* Puts the game's picture in the window when it differs from the last, and saves screenshots. */
#ifndef APP_PRESENTER_H
#define APP_PRESENTER_H

#include "app/app.h"
#include "platform/canvas.h"
#include "platform/screenshot.h"

typedef struct Presenter {
    DrawList *list, *shown; /* this frame, and the one on the screen */
    bool must_redraw;       /* even if the list is the same */
    bool wants_screenshot;
    ScreenshotJob screenshot;
} Presenter;

void presenter_init(Presenter *presenter);

/* Waits for a screenshot that is still being saved. */
void presenter_free(Presenter *presenter);

/* Call every frame, shown or not. Reports a screenshot that has been saved. */
void presenter_update(Presenter *presenter, App *app, bool wants_screenshot);

/* `blend` is the fraction of the last tick to draw. Returns true if it presented a picture. */
bool presenter_show(Presenter *presenter, App *app, Canvas *canvas, float blend);

/* Draws the game as it is now into a PNG file. A failure is fatal. */
void presenter_save_frame(Presenter *presenter, App *app, Canvas *canvas, const char *path);

#endif
