/* Rooftop Run: an endless one-button runner across a night city. */
#ifndef GAME_ROOFTOPS_ROOFTOPS_H
#define GAME_ROOFTOPS_ROOFTOPS_H

#include "game/core/run.h"

extern const Mode ROOFTOPS_MODE;

#endif
