/* The size that a window opens at. */
#ifndef PLATFORM_WINDOW_SIZE_H
#define PLATFORM_WINDOW_SIZE_H

#include <SDL.h>
#include <meowstar/geometry.h>
#include <stdbool.h>

/* The player cannot drag either side shorter than this. */
enum { WINDOW_MIN_SIDE = 240 };

/* True if a window of this size is large enough to use, and no larger than `room`. */
bool window_size_suits(SDL_Point size, SDL_Point room);

/* Returns a size that nearly fills `room`: 16:9 if that is landscape, and 2:3 otherwise. */
SDL_Point window_size_to_fill(SDL_Point room);

/* Returns a size of this shape that nearly fills `room`. */
SDL_Point window_size_of_shape(Vec2 shape, SDL_Point room);

#endif
