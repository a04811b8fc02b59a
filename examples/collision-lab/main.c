/* The collision lab. Read on in lab.c, which is its one scene:
 *
 *     case/    two figures, the engine's answer for them, and the line of text that holds them
 *     bench/   the case in hand, and the ways to change it
 *     view/    how it is drawn */
#include "case/line.h"
#include "lab.h"
#include "view/art.h"
#include "view/layout.h"
#include <meowstar/engine.h>
#include <stdio.h>
#include <string.h>

enum { EXIT_USAGE = 2 };

static const char USAGE[] =
    "Usage: collision-lab ['CASE']\n"
    "A case is one line in quotes, as the lab and a failing test print it:\n"
    "    'circle 0 0 5 rect 3 4 10 10 = meet'\n";

int main(int argc, char **argv) {
    if (argc == 2 && (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0)) {
        fputs(USAGE, stdout);
        return 0;
    }
    if (argc > 2) {
        fputs(USAGE, stderr);
        return EXIT_USAGE;
    }
    Case opened;
    Line error;
    if (argc == 2 && !line_read(argv[1], &opened, &error)) {
        fprintf(stderr, "collision-lab: %s\n%s", error.text, USAGE);
        return EXIT_USAGE;
    }
    const SceneType *scenes[] = {&LAB_SCENE, NULL};
    return engine_run(&(EngineSetup){.title = "Collision Lab",
                                     .screen_size = {LAB_WIDTH, LAB_HEIGHT},
                                     .scenes = scenes,
                                     .sheet = &SHEET,
                                     .sounds = LAB_SOUNDS,
                                     .shared = argc == 2 ? &opened : NULL});
}
