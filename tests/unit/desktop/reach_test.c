/* Each device is enough by itself. */
#include "wander.h"

static void reach_and_leave_every_screen(Device device) {
    DESK_OPEN("--scene=menu");
    Wanderer wanderer = {device, pad_plug_in(), &(Random){1}, .sits_games_out = true};
    for (const SceneType *const *type = CATALOGUE.scenes; *type; type++) {
        if (is_a_screen(*type)) {
            wanderer.sits_games_out = true;
            wander_to(&wanderer, (*type)->name);
            wanderer.sits_games_out = false;
            wander_to(&wanderer, "menu");
        }
    }
    desk_close();
}

static void by_pad_alone(void) {
    reach_and_leave_every_screen(DEVICE_PAD);
}

static void by_keyboard_alone(void) {
    reach_and_leave_every_screen(DEVICE_KEYBOARD);
}

static void by_pointer_alone(void) {
    reach_and_leave_every_screen(DEVICE_POINTER);
}

int main(void) {
    RUN_IN_SCRATCH(by_pad_alone);
    RUN_IN_SCRATCH(by_keyboard_alone);
    RUN_IN_SCRATCH(by_pointer_alone);
}
