/* Step 1 of the tutorial: a window, a sky and a cat. */
#include <meowstar/engine.h>

enum { WIDTH = 640, HEIGHT = 360 };
enum { SKY, CAT, DOG, BONE, BUTTON, BUTTON_PRESSED, PICTURE_COUNT };

static const Picture PICTURES[PICTURE_COUNT] = {
    [SKY] = {"sky", {WIDTH, HEIGHT}}, [CAT] = {"cat.png", {63, 70}},
    [DOG] = {"dog", {49.5f, 57.5f}},  [BONE] = {"bone", {10.5f, 26}},
    [BUTTON] = {"button", {147, 49}}, [BUTTON_PRESSED] = {"button-pressed", {147, 49}}};

static void add_sky(Scene *scene) {
    sprite_add(scene->root, 0, &PICTURES[SKY], vec2(WIDTH / 2.0f, HEIGHT / 2.0f));
}

typedef struct Play {
    Node *cat;
} Play;

static void play_enter(Scene *scene) {
    Play *play = scene->state;
    add_sky(scene);
    play->cat = sprite_add(scene->root, 2, &PICTURES[CAT], vec2(100, HEIGHT / 2.0f));
}

static const SceneType PLAY = {.name = "play",
                               .state_size = sizeof(Play),
                               .world_size = {.nodes = 32, .actions = 32, .timers = 2},
                               .enter = play_enter};

int main(void) {
    EngineSetup setup = {.title = "Cat and Dogs", .screen_size = {WIDTH, HEIGHT}};
    setup.sheet = &(Sheet){PICTURES, PICTURE_COUNT};
    setup.scenes = (const SceneType *[]){&PLAY, NULL};
    return engine_run(&setup);
}
