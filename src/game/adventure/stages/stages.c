#include "game/adventure/stages/stages.h"

#include "game/adventure/stages/factory/factory.h"
#include "game/adventure/stages/harbour/harbour.h"
#include "game/adventure/stages/lab/lab.h"
#include "game/adventure/stages/orbit/orbit.h"
#include "game/adventure/stages/storm/storm.h"

const Stage *const STAGES[ADVENTURE_STAGES] = {&HARBOUR, &STORM, &FACTORY, &ORBIT, &LAB};
