#include "game/rooftops/view/outfit.h"

#include "game/core/standing.h"
#include "game/rooftops/art/common.h"
#include "game/rooftops/missions/missions.h"

static const Picture TABBY[POSE_COUNT] = {
    /* file, {width, height} in points */
    [POSE_RUN_1] = {"art/rooftops/tabby/run-1", {72, 54}},
    [POSE_RUN_2] = {"art/rooftops/tabby/run-2", {72, 54}},
    [POSE_RUN_3] = {"art/rooftops/tabby/run-3", {72, 54}},
    [POSE_RUN_4] = {"art/rooftops/tabby/run-4", {72, 54}},
    [POSE_RUN_5] = {"art/rooftops/tabby/run-5", {72, 54}},
    [POSE_RUN_6] = {"art/rooftops/tabby/run-6", {72, 54}},
    [POSE_JUMP] = {"art/rooftops/tabby/jump", {72, 54}},
    [POSE_FALL] = {"art/rooftops/tabby/fall", {72, 54}},
    [POSE_GLIDE_1] = {"art/rooftops/tabby/glide-1", {72, 54}},
    [POSE_GLIDE_2] = {"art/rooftops/tabby/glide-2", {72, 54}},
    [POSE_SPLAT] = {"art/rooftops/tabby/splat", {72, 54}},
    [POSE_CLING] = {"art/rooftops/tabby/cling", {72, 54}},
    [POSE_TUMBLE] = {"art/rooftops/tabby/tumble", {72, 54}},
};

static const Picture PEPPER[POSE_COUNT] = {
    /* file, {width, height} in points */
    [POSE_RUN_1] = {"art/rooftops/pepper/run-1", {72, 54}},
    [POSE_RUN_2] = {"art/rooftops/pepper/run-2", {72, 54}},
    [POSE_RUN_3] = {"art/rooftops/pepper/run-3", {72, 54}},
    [POSE_RUN_4] = {"art/rooftops/pepper/run-4", {72, 54}},
    [POSE_RUN_5] = {"art/rooftops/pepper/run-5", {72, 54}},
    [POSE_RUN_6] = {"art/rooftops/pepper/run-6", {72, 54}},
    [POSE_JUMP] = {"art/rooftops/pepper/jump", {72, 54}},
    [POSE_FALL] = {"art/rooftops/pepper/fall", {72, 54}},
    [POSE_GLIDE_1] = {"art/rooftops/pepper/glide-1", {72, 54}},
    [POSE_GLIDE_2] = {"art/rooftops/pepper/glide-2", {72, 54}},
    [POSE_SPLAT] = {"art/rooftops/pepper/splat", {72, 54}},
    [POSE_CLING] = {"art/rooftops/pepper/cling", {72, 54}},
    [POSE_TUMBLE] = {"art/rooftops/pepper/tumble", {72, 54}},
};

static const Picture BISCUIT[POSE_COUNT] = {
    /* file, {width, height} in points */
    [POSE_RUN_1] = {"art/rooftops/biscuit/run-1", {72, 54}},
    [POSE_RUN_2] = {"art/rooftops/biscuit/run-2", {72, 54}},
    [POSE_RUN_3] = {"art/rooftops/biscuit/run-3", {72, 54}},
    [POSE_RUN_4] = {"art/rooftops/biscuit/run-4", {72, 54}},
    [POSE_RUN_5] = {"art/rooftops/biscuit/run-5", {72, 54}},
    [POSE_RUN_6] = {"art/rooftops/biscuit/run-6", {72, 54}},
    [POSE_JUMP] = {"art/rooftops/biscuit/jump", {72, 54}},
    [POSE_FALL] = {"art/rooftops/biscuit/fall", {72, 54}},
    [POSE_GLIDE_1] = {"art/rooftops/biscuit/glide-1", {72, 54}},
    [POSE_GLIDE_2] = {"art/rooftops/biscuit/glide-2", {72, 54}},
    [POSE_SPLAT] = {"art/rooftops/biscuit/splat", {72, 54}},
    [POSE_CLING] = {"art/rooftops/biscuit/cling", {72, 54}},
    [POSE_TUMBLE] = {"art/rooftops/biscuit/tumble", {72, 54}},
};

const Sheet RUNNER_SHEETS[CAT_COUNT] = {
    {TABBY, POSE_COUNT}, {PEPPER, POSE_COUNT}, {BISCUIT, POSE_COUNT}};

const Picture *umbrella_picture(Umbrella umbrella) {
    static const RoofPicture PICTURES[UMBRELLA_COUNT] = {
        [UMBRELLA_SEASIDE] = ROOF_SEASIDE, [UMBRELLA_LADYBIRD] = ROOF_LADYBIRD,
        [UMBRELLA_MELON] = ROOF_MELON,     [UMBRELLA_PAPER] = ROOF_PAPER,
        [UMBRELLA_FROG] = ROOF_FROG,       [UMBRELLA_RAINBOW] = ROOF_RAINBOW,
        [UMBRELLA_STARRY] = ROOF_STARRY,   [UMBRELLA_GOLDEN] = ROOF_GOLDEN};
    return &ROOF_ART[PICTURES[umbrella]];
}

bool outfit_allows_cat(const Profile *profile, CatId cat) {
    return cat != CAT_BISCUIT || biscuit_is_unlocked(&profile->records.progress);
}

Outfit outfit_of(const Profile *profile) {
    const Settings *settings = &profile->settings;
    return (Outfit){outfit_allows_cat(profile, settings->runner) ? settings->runner : CAT_TABBY,
                    missions_allowed_umbrella(&profile->records.progress, settings->umbrella)};
}
