/* One frame's sight of the street, blended between the last two ticks. */
#ifndef GAME_ROOFTOPS_VIEW_FRAME_H
#define GAME_ROOFTOPS_VIEW_FRAME_H

#include "game/rooftops/rules/rules.h"

typedef struct Frame {
    const RoofRules *rules;
    Rect view;        /* what the window shows, in the same coordinates as the houses */
    float cat_x;      /* in those too */
    float lag;        /* how much of a tick the frame is behind the rules */
    double ground;    /* how far the view has moved over the ground, by foot and by train */
    double travelled; /* the train's part of that */
} Frame;

/* Ticks since the rules' tick `then`. */
static inline float frame_age(const Frame *frame, int then) {
    return fmaxf((float)(frame->rules->ticks - then) - frame->lag, 0);
}

/* Rises from 0 to 1 every `period` ticks. */
static inline float frame_cycle(const Frame *frame, int period) {
    return fmodf((float)(frame->rules->ticks % period + period) - frame->lag, (float)period) /
           (float)period;
}

static inline float frame_wave(const Frame *frame, int period, float offset) {
    return sinf(2 * PI * frame_cycle(frame, period) + offset);
}

static inline bool frame_shows(const Frame *frame, float left, float right) {
    return right >= frame->view.x && left <= frame->view.x + frame->view.width;
}

#endif
