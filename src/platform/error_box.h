/* The message box for a fatal error. */
#ifndef PLATFORM_ERROR_BOX_H
#define PLATFORM_ERROR_BOX_H

/* Waits for a click. Call it last of all, because a signal to quit while the box is open exits at
 * once, with EXIT_FAILURE. */
void error_box_show(const char *title, const char *message);

#endif
