/* Step 2 of the tutorial: the cat is dragged, or steered by keys or a pad. */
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
    bool dragging;
    Vec2 grip; /* from the pointer to the cat */
} Play;

static void play_enter(Scene *scene) {
    Play *play = scene->state;
    add_sky(scene);
    play->cat = sprite_add(scene->root, 2, &PICTURES[CAT], vec2(100, HEIGHT / 2.0f));
}

static void move_cat(Node *cat, Vec2 to) {
    cat->position = vec2(float_clamp(to.x, 30, WIDTH - 30), float_clamp(to.y, 35, HEIGHT - 35));
}

static void play_input(Scene *scene, const InputEvent *event) {
    Play *play = scene->state;
    if (event->kind == INPUT_PRESS) {
        play->dragging = rect_holds_point(node_bounding_box(play->cat), event->point);
        play->grip = vec2_subtract(play->cat->position, event->point);
    } else if (event->kind == INPUT_MOVE && play->dragging) {
        move_cat(play->cat, vec2_add(event->point, play->grip));
    } else if (event->kind == INPUT_RELEASE || event->kind == INPUT_INTERRUPT) {
        play->dragging = false;
    }
}

static void play_update(Scene *scene) {
    Play *play = scene->state;
    move_cat(play->cat, vec2_add(play->cat->position, vec2_scale(engine_steering(scene), 4)));
}

static const SceneType PLAY = {.name = "play",
                               .state_size = sizeof(Play),
                               .world_size = {.nodes = 32, .actions = 32, .timers = 2},
                               .enter = play_enter,
                               .input = play_input,
                               .update = play_update};

int main(void) {
    EngineSetup setup = {.title = "Cat and Dogs", .screen_size = {WIDTH, HEIGHT}};
    setup.sheet = &(Sheet){PICTURES, PICTURE_COUNT};
    setup.scenes = (const SceneType *[]){&PLAY, NULL};
    return engine_run(&setup);
}
