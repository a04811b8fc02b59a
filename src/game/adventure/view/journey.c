#include "game/adventure/view/journey.h"

/* The last pace at or before `time`, and in `change` the acceleration from there on. */
static const Pace *pace_at(const Pace *paces, float time, float *change) {
    const Pace *pace = paces;
    for (; pace + 1 != paces + MAX_PACES && pace[1].at > 0; pace++) {
        if (pace[1].at > time) {
            *change = (pace[1].speed - pace->speed) / (pace[1].at - pace->at);
            return pace;
        }
    }
    *change = 0;
    return pace;
}

static float speed_at(const Pace *paces, float time) {
    float change;
    const Pace *pace = pace_at(paces, time, &change);
    return pace->speed + change * (time - pace->at);
}

static float distance_without_detour(const Pace *paces, float time) {
    float change;
    const Pace *last = pace_at(paces, time, &change);
    float distance = (last->speed + speed_at(paces, time)) / 2 * (time - last->at);
    for (const Pace *pace = paces; pace != last; pace++) {
        distance += (pace[0].speed + pace[1].speed) / 2 * (pace[1].at - pace[0].at);
    }
    return distance;
}

static float first_boss_time(const Stage *stage) {
    const Wave *wave = stage->waves;
    while (!wave->boss && wave != stage_last_wave(stage)) {
        wave++;
    }
    return wave->at;
}

Journey journey_of(const Campaign *campaign, const Pace *paces, float blend) {
    const Battle *battle = &campaign->battle;
    bool waiting = battle->boss.kind && battle->boss.kind->is_midboss;
    float skipped = campaign->start.at_boss ? stage_last_wave(battle->stage)->at : 0;
    float waited = ((float)campaign->midboss_ticks + (waiting ? blend : 0)) * TICK_SECONDS;
    const Rush *rush = &campaign->rush;
    float rushed = rush->speed * blend * TICK_SECONDS; /* since the last tick */

    Journey journey = {.paces = paces, .midboss_at = first_boss_time(battle->stage)};
    journey.seconds = ((float)campaign->stage_ticks + blend) * TICK_SECONDS;
    journey.time = skipped + journey.seconds - waited;
    journey.speed = speed_at(paces, journey.time) + rush->speed;
    journey.detour = waited * speed_at(paces, journey.midboss_at) + rush->midboss_distance +
                     (waiting ? rushed : 0);
    journey.distance = distance_without_detour(paces, journey.time) + journey.detour +
                       rush->boss_distance + (waiting ? 0 : rushed);
    return journey;
}

float journey_distance_at(const Journey *journey, float time) {
    return distance_without_detour(journey->paces, time) +
           (time > journey->midboss_at ? journey->detour : 0);
}
