/* Biscuit Works: wheat fields, the roofs behind the gate, and the ovens inside the bakehouse. */
#include "game/adventure/stages/factory/view/view.h"

#include "engine/memory.h"
#include "game/adventure/stages/factory/factory.h"
#include "game/adventure/stages/factory/view/props.h"

static const Prop FIELDS[] = {
    {&FACTORY_ART[FACTORY_WHEAT], 66, 900, .paint = paint_wheat},
    {&FACTORY_ART[FACTORY_WHEAT], 258, 890, .mirrored = true, .paint = paint_wheat},
    {&FACTORY_ART[FACTORY_STUBBLE], 62, 780},
    {&FACTORY_ART[FACTORY_SUNFLOWERS], 260, 770},
    {&FACTORY_ART[FACTORY_WHEAT], 256, 650, .paint = paint_wheat},
    {&FACTORY_ART[FACTORY_SUNFLOWERS], 64, 540, .mirrored = true},
    {&FACTORY_ART[FACTORY_WHEAT], 62, 420, .mirrored = true, .paint = paint_wheat},
    {&FACTORY_ART[FACTORY_STUBBLE], 258, 420, .mirrored = true},
    {&FACTORY_ART[FACTORY_WHEAT], 64, 300, .paint = paint_wheat},
    {&FACTORY_ART[FACTORY_WHEAT], 256, 180, .mirrored = true, .paint = paint_wheat},
    {&FACTORY_ART[FACTORY_WHEAT], 66, 180, .paint = paint_wheat},
    {&FACTORY_ART[FACTORY_SUNFLOWERS], 62, 60},
    {&FACTORY_ART[FACTORY_WHEAT], 258, 60, .paint = paint_wheat},
};

static const Prop FARMS[] = {
    {&FACTORY_ART[FACTORY_TRACTOR], 70, 770, .motion = PROP_DRIFTS, .amount = 24},
    {&FACTORY_ART[FACTORY_TREE], 116, 690},
    {&FACTORY_ART[FACTORY_BARN], 52, 672},
    {&FACTORY_ART[FACTORY_SHEEP], 100, 640, .mirrored = true, .motion = PROP_BOBS, .amount = 1},
    {&FACTORY_ART[FACTORY_SHEEP], 30, 616, .motion = PROP_BOBS, .amount = 1},
    {&FACTORY_ART[FACTORY_TREE], 300, 570},
    {&FACTORY_ART[FACTORY_SHEEP], 232, 560, .motion = PROP_BOBS, .amount = 1},
    {&FACTORY_ART[FACTORY_SHEEP], 262, 540, .mirrored = true, .motion = PROP_BOBS, .amount = 1},
    {&FACTORY_ART[FACTORY_SHEEP], 224, 516, .motion = PROP_BOBS, .amount = 1},
    {&FACTORY_ART[FACTORY_TREE], 296, 506, .mirrored = true},
    {&FACTORY_ART[FACTORY_TRACTOR], 250, 424, .mirrored = true, .motion = PROP_DRIFTS,
     .amount = 24},
    {&FACTORY_ART[FACTORY_TREE], 212, 330},
    {&FACTORY_ART[FACTORY_MILL], 268, 310, .paint = paint_mill},
    {&FACTORY_ART[FACTORY_TREE], 306, 262, .mirrored = true},
    {&FACTORY_ART[FACTORY_MILL], 44, 900, .paint = paint_mill},
    {&FACTORY_ART[FACTORY_TREE], 124, 240, .scale = 0.7f},
    {&FACTORY_ART[FACTORY_TREE], 200, 120, .scale = 0.7f},
    {&FACTORY_ART[FACTORY_TREE], 122, 480, .scale = 0.7f},
    {&FACTORY_ART[FACTORY_TREE], 200, 830, .scale = 0.7f},
};

static const Prop GATE[] = {
    {&FACTORY_ART[FACTORY_GATE], 78, 20},
    {&FACTORY_ART[FACTORY_GATE], 242, 20, .mirrored = true},
    {&FACTORY_ART[FACTORY_SIGN], 160, 62, .motion = PROP_ROCKS, .amount = 3},
    {&FACTORY_ART[FACTORY_TREE], 24, -22},
    {&FACTORY_ART[FACTORY_TREE], 70, -26, .mirrored = true},
    {&FACTORY_ART[FACTORY_TREE], 252, -26},
    {&FACTORY_ART[FACTORY_TREE], 298, -22, .mirrored = true},
};

static const Prop TRAIN[] = {
    {&FACTORY_ART[FACTORY_WAGON], 160, 470},
    {&FACTORY_ART[FACTORY_WAGON], 160, 416},
    {&FACTORY_ART[FACTORY_WAGON], 160, 362},
    {&FACTORY_ART[FACTORY_ENGINE], 160, 528, .paint = paint_engine},
};

static const Prop ROOFS[] = {
    {&FACTORY_ART[FACTORY_HANGAR], 262, 1440, .mirrored = true},
    {&FACTORY_ART[FACTORY_SHED_1], 56, 1420},
    {&FACTORY_ART[FACTORY_CHIMNEY], 92, 1460, .paint = paint_chimney},
    {&FACTORY_ART[FACTORY_LORRY], 262, 1340, .mirrored = true, .motion = PROP_DRIFTS, .amount = 14},
    {&FACTORY_ART[FACTORY_WATER_TOWER], 60, 1290},
    {&FACTORY_ART[FACTORY_SHED_2], 264, 1230, .mirrored = true},
    {&FACTORY_ART[FACTORY_FAN], 240, 1262, .motion = PROP_SPINS, .amount = 200},
    {&FACTORY_ART[FACTORY_FAN], 286, 1262, .motion = PROP_SPINS, .amount = 200},
    {&FACTORY_ART[FACTORY_LAWN], 62, 1180},
    {&FACTORY_ART[FACTORY_SHED_2], 58, 1050},
    {&FACTORY_ART[FACTORY_SILOS], 266, 1090, .mirrored = true},
    {&FACTORY_ART[FACTORY_SACKS], 240, 1016},
    {&FACTORY_ART[FACTORY_SHED_1], 262, 910, .mirrored = true},
    {&FACTORY_ART[FACTORY_CHIMNEY], 290, 950, .paint = paint_chimney},
    {&FACTORY_ART[FACTORY_HANGAR], 60, 900},
    {&FACTORY_ART[FACTORY_LORRY], 70, 800, .motion = PROP_DRIFTS, .amount = 16},
    {&FACTORY_ART[FACTORY_LAWN], 260, 780, .mirrored = true},
    {&FACTORY_ART[FACTORY_SHED_1], 56, 690},
    {&FACTORY_ART[FACTORY_FAN], 30, 722, .motion = PROP_SPINS, .amount = 200},
    {&FACTORY_ART[FACTORY_FAN], 76, 722, .motion = PROP_SPINS, .amount = 200},
    {&FACTORY_ART[FACTORY_WATER_TOWER], 286, 680},
    {&FACTORY_ART[FACTORY_SACKS], 226, 660, .mirrored = true},
    {&FACTORY_ART[FACTORY_SHED_2], 264, 550, .mirrored = true},
    {&FACTORY_ART[FACTORY_CHIMNEY], 232, 590, .paint = paint_chimney},
    {&FACTORY_ART[FACTORY_SILOS], 54, 550},
    {&FACTORY_ART[FACTORY_SHED_2], 58, 410},
    {&FACTORY_ART[FACTORY_CHIMNEY], 30, 450, .paint = paint_chimney},
    {&FACTORY_ART[FACTORY_HANGAR], 262, 400, .mirrored = true},
    {&FACTORY_ART[FACTORY_CHIMNEY], 232, 276, .paint = paint_chimney},
    {&FACTORY_ART[FACTORY_CHIMNEY], 286, 270, .paint = paint_chimney},
    {&FACTORY_ART[FACTORY_SHED_1], 56, 260},
    {&FACTORY_ART[FACTORY_FAN], 60, 290, .motion = PROP_SPINS, .amount = 200},
    {&FACTORY_ART[FACTORY_LORRY], 266, 180, .mirrored = true, .motion = PROP_DRIFTS, .amount = 14},
    {&FACTORY_ART[FACTORY_SACKS], 60, 150},
};

static const Prop DOOR[] = {
    {&FACTORY_ART[FACTORY_BAKEHOUSE], 78, 0},
    {&FACTORY_ART[FACTORY_BAKEHOUSE], 242, 0, .mirrored = true},
    {&FACTORY_ART[FACTORY_CLOCK], 160, 40},
    {&FACTORY_ART[FACTORY_CHIMNEY], 30, 90, .paint = paint_chimney},
    {&FACTORY_ART[FACTORY_CHIMNEY], 290, 90, .paint = paint_chimney},
};

static const Prop BAKERY[] = {
    {&FACTORY_ART[FACTORY_MEDALLION], 160, 1120},
    {&FACTORY_ART[FACTORY_MEDALLION], 160, 520},
    /* Where the floor stops for the foreman */
    {&FACTORY_ART[FACTORY_GREAT_OVEN], 160, 1358},
    {&FACTORY_ART[FACTORY_FIRE_1], 78, 1329, .other_frame = &FACTORY_ART[FACTORY_FIRE_2]},
    {&FACTORY_ART[FACTORY_FIRE_1], 160, 1341, .scale = 1.75f,
     .other_frame = &FACTORY_ART[FACTORY_FIRE_2]},
    {&FACTORY_ART[FACTORY_FIRE_1], 242, 1329, .mirrored = true,
     .other_frame = &FACTORY_ART[FACTORY_FIRE_2]},
    {&FACTORY_ART[FACTORY_GLOW], 160, 1300, .scale = 5, .tint = {255, 176, 64, 176},
     .motion = PROP_GLOWS, .amount = 0.5f},
    {&FACTORY_ART[FACTORY_COG], 8, 1290, .motion = PROP_SPINS, .amount = 30},
    {&FACTORY_ART[FACTORY_COG], 312, 1290, .motion = PROP_SPINS, .amount = -30},
    {&FACTORY_ART[FACTORY_BOWL], 36, 1196, .paint = paint_bowl},
    {&FACTORY_ART[FACTORY_BOWL], 284, 1196, .paint = paint_bowl},
    {&FACTORY_ART[FACTORY_OVEN], 38, 1090, .paint = paint_oven},
    {&FACTORY_ART[FACTORY_OVEN], 282, 1090, .paint = paint_oven},
    {&FACTORY_ART[FACTORY_TRAY], 36, 990},
    {&FACTORY_ART[FACTORY_TRAY], 284, 990, .mirrored = true},
    /* On the way there */
    {&FACTORY_ART[FACTORY_COG], 10, 900, .motion = PROP_SPINS, .amount = 30},
    {&FACTORY_ART[FACTORY_COG], 24, 852, .scale = 0.6f, .motion = PROP_SPINS, .amount = -50},
    {&FACTORY_ART[FACTORY_SACKS], 284, 900, .mirrored = true},
    {&FACTORY_ART[FACTORY_OVEN], 282, 810, .paint = paint_oven},
    {&FACTORY_ART[FACTORY_BOWL], 40, 770, .paint = paint_bowl},
    {&FACTORY_ART[FACTORY_TRAY], 280, 706, .mirrored = true},
    {&FACTORY_ART[FACTORY_OVEN], 38, 664, .paint = paint_oven},
    {&FACTORY_ART[FACTORY_COG], 310, 620, .motion = PROP_SPINS, .amount = -30},
    {&FACTORY_ART[FACTORY_COG], 296, 572, .scale = 0.6f, .motion = PROP_SPINS, .amount = 50},
    {&FACTORY_ART[FACTORY_TRAY], 40, 560},
    {&FACTORY_ART[FACTORY_OVEN], 282, 480, .paint = paint_oven},
    {&FACTORY_ART[FACTORY_SACKS], 42, 480},
    {&FACTORY_ART[FACTORY_OVEN], 38, 390, .paint = paint_oven},
    {&FACTORY_ART[FACTORY_BOWL], 280, 376, .paint = paint_bowl},
    {&FACTORY_ART[FACTORY_TRAY], 40, 286},
    {&FACTORY_ART[FACTORY_OVEN], 282, 270, .paint = paint_oven},
    {&FACTORY_ART[FACTORY_BOWL], 42, 190, .paint = paint_bowl},
    {&FACTORY_ART[FACTORY_SACKS], 280, 176, .mirrored = true},
};

const Scenery FACTORY_SCENERY = {
    /* Belts and presses stand on the ground all the way. The foreman's stand still, so it stops. */
    .paces = {{0, FACTORY_SPEED}, {82, FACTORY_SPEED}, {85, 0}},
    .places = {{.color = {164, 212, 116, 255},
                .paint = paint_lane,
                .layers = {{FIELDS, COUNT_OF(FIELDS), .length = 960},
                           {FARMS, COUNT_OF(FARMS), .length = 960}}},
               {.at = 27.8f,
                .color = {236, 218, 192, 255},
                .paint = paint_railway,
                .layers = {{TRAIN, COUNT_OF(TRAIN), .length = 700, .parallax = 0.6f},
                           {ROOFS, COUNT_OF(ROOFS), .length = 1400},
                           {GATE, COUNT_OF(GATE)}}},
               {.at = 60,
                .color = {184, 224, 208, 255},
                .paint = paint_floor,
                .layers = {[2] = {BAKERY, COUNT_OF(BAKERY)}, {DOOR, COUNT_OF(DOOR)}}}},
};
