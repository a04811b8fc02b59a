/* The bullets' colours, as each kind of eye sees them. */
#include "game/adventure/view/painters.h"
#include "support/check.h"
#include "support/vision.h"

/* Distances in Oklab, where 0.02 can just be seen. Greyscale has only lightness to go by. */
#define MIN_DISTANCE 0.13f
#define MIN_GREY_DISTANCE 0.08f

enum { CORE = HUE_COUNT, RIM, SWATCH_COUNT };

typedef struct Oklab {
    float lightness, a, b;
} Oklab;

static Oklab oklab_of(const Uint8 *pixel) {
    float red = powf((float)pixel[0] / 255, 2.2f);
    float green = powf((float)pixel[1] / 255, 2.2f);
    float blue = powf((float)pixel[2] / 255, 2.2f);
    float l = cbrtf(0.4122f * red + 0.5363f * green + 0.0514f * blue);
    float m = cbrtf(0.2119f * red + 0.6807f * green + 0.1074f * blue);
    float s = cbrtf(0.0883f * red + 0.2817f * green + 0.6300f * blue);
    return (Oklab){0.2105f * l + 0.7936f * m - 0.0041f * s, 1.9780f * l - 2.4286f * m + 0.4506f * s,
                   0.0259f * l + 0.7828f * m - 0.8087f * s};
}

/* Among the hues, and a bullet's core and rim. `vision` is NULL for colour. */
static float least_distance(const Vision *vision) {
    Uint8 swatches[SWATCH_COUNT][3] = {[CORE] = {255, 255, 255}, [RIM] = {28, 6, 32}};
    for (int hue = 0; hue < HUE_COUNT; hue++) {
        swatches[hue][0] = HUE_COLORS[hue].red;
        swatches[hue][1] = HUE_COLORS[hue].green;
        swatches[hue][2] = HUE_COLORS[hue].blue;
    }
    if (vision) {
        SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
            swatches, SWATCH_COUNT, 1, 24, sizeof swatches, SDL_PIXELFORMAT_RGB24);
        CHECK(surface);
        vision_apply(vision, surface);
        SDL_FreeSurface(surface);
    }
    float least = 1;
    for (int i = 0; i < SWATCH_COUNT; i++) {
        for (int j = 0; j < i; j++) {
            Oklab one = oklab_of(swatches[i]);
            Oklab other = oklab_of(swatches[j]);
            least = fminf(least, hypotf(one.lightness - other.lightness,
                                        hypotf(one.a - other.a, one.b - other.b)));
        }
    }
    return least;
}

static void every_eye_tells_the_hues_apart(void) {
    CHECK(least_distance(NULL) >= MIN_DISTANCE);
    for (const Vision *vision = VISIONS; vision != VISIONS + VISION_COUNT; vision++) {
        bool is_grey = SDL_strcmp(vision->name, "grey") == 0;
        CHECK(least_distance(vision) >= (is_grey ? MIN_GREY_DISTANCE : MIN_DISTANCE));
    }
}

int main(void) {
    RUN(every_eye_tells_the_hues_apart);
}
