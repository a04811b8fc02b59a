/* Linked with the game's own main, this ends it as soon as its first frame is up. */
#include <SDL.h>
#include <stdlib.h>

void __real_SDL_RenderPresent(SDL_Renderer *renderer);
void __wrap_SDL_RenderPresent(SDL_Renderer *renderer);

void __wrap_SDL_RenderPresent(SDL_Renderer *renderer) {
    __real_SDL_RenderPresent(renderer);
    _Exit(EXIT_SUCCESS);
}
