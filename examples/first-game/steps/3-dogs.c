/* Step 3 of the tutorial: dogs and bones on actions, hits, a score and a sound. */
#include <meowstar/engine.h>
#include <stdio.h>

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
    Node *cat, *dogs, *bones, *score_label;
    bool dragging;
    Vec2 grip; /* from the pointer to the cat */
    Random random;
    int score;
} Play;

static void add_dog(Node *dogs) {
    Play *play = ((Scene *)dogs->owner)->state;
    Vec2 start = vec2(WIDTH + 30, random_between(&play->random, 40, HEIGHT - 40));
    Node *dog = sprite_add(dogs, 0, &PICTURES[DOG], start);
    node_run(dog, SEQUENCE(MOVE_TO(4, -30, play->cat->position.y), CALL(node_remove)));
    node_run(dog, REPEAT_FOREVER(SEQUENCE(SCALE_TO(0.3f, 1.1f), SCALE_TO(0.3f, 1))));
}

static void throw_bone(Node *bones) {
    const Play *play = ((Scene *)bones->owner)->state;
    Node *bone = sprite_add(bones, 0, &PICTURES[BONE], play->cat->position);
    node_run(bone, SEQUENCE(SPAWN(MOVE_BY(2, WIDTH, 0), ROTATE_BY(2, 720)), CALL(node_remove)));
}

static void play_enter(Scene *scene) {
    Play *play = scene->state;
    add_sky(scene);
    play->cat = sprite_add(scene->root, 2, &PICTURES[CAT], vec2(100, HEIGHT / 2.0f));
    play->dogs = node_add(scene->root, 1);
    play->bones = node_add(scene->root, 1);
    play->score_label = label_add(scene->root, 3, &ENGINE_FONT_LARGE, "0", vec2(WIDTH / 2.0f, 335));
    timer_repeat(play->dogs, add_dog, 0.5f);
    timer_repeat(play->bones, throw_bone, 0.7f);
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

static Node *bone_that_hits(const Play *play, const Node *dog) {
    Node *bone = play->bones->first_child;
    while (bone && !rects_meet(node_bounding_box(bone), node_bounding_box(dog))) {
        bone = bone->next_sibling;
    }
    return bone;
}

static void play_update(Scene *scene) {
    Play *play = scene->state;
    move_cat(play->cat, vec2_add(play->cat->position, vec2_scale(engine_steering(scene), 4)));
    for (Node *dog = play->dogs->first_child, *next; dog; dog = next) {
        next = dog->next_sibling; /* a removed node no longer knows it */
        Node *bone = bone_that_hits(play, dog);
        if (bone) {
            node_remove(bone);
            node_remove(dog);
            engine_play_sound(scene, "pop.ogg");
            char text[LABEL_CAPACITY];
            snprintf(text, sizeof text, "%d", ++play->score);
            label_set_text(play->score_label, text);
        } else if (circles_meet((Circle){play->cat->position, 22}, (Circle){dog->position, 22})) {
            scene_replace_all(scene->manager, "play");
        }
    }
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
    setup.sounds = (const char *[]){"pop.ogg", NULL};
    return engine_run(&setup);
}
