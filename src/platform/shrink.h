/* Makes a picture smaller, smoothly. */
#ifndef PLATFORM_SHRINK_H
#define PLATFORM_SHRINK_H

#include <SDL.h>

/* Takes an ARGB8888 surface, and returns it or a copy that replaces it, with neither side longer
 * than asked. Returns NULL if it is given NULL, or memory runs out. */
SDL_Surface *surface_shrink(SDL_Surface *surface, int width, int height);

#endif
