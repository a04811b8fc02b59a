/* The least that an SDL program can do to show a frame: what the game's start is measured from. */
#include <SDL.h>
#include <stdlib.h>

int main(void) {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window *window = SDL_CreateWindow("empty", 0, 0, 1920, 1080, SDL_WINDOW_RESIZABLE);
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    SDL_RenderClear(renderer);
    SDL_RenderPresent(renderer);
    _Exit(renderer ? EXIT_SUCCESS : EXIT_FAILURE);
}
