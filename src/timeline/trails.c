#include "timeline/trails.h"

#include "base/scalar.h"
#include "timeline/log.h"

void trails_clear(Trails *trails)
{
    trails->length = 0;
}

double trails_due(const Trails *trails, const Engine *engine, double goal)
{
    if (engine_ball_count(engine) > MOST_TRAILS)
        return HUGE_VAL;
    /* On whole steps, so that a moment has the same trails however it was reached. */
    const double step = rules_step(engine_rules(engine));
    const double next = trails->length > 0 ? time_after(trails->latest, step) : 0;
    return greater(next, (floor(goal / step + STEP_SLACK) - TRAIL_STEPS + 1) * step);
}

void trails_record(Trails *trails, const World *world)
{
    if (trails->balls != world->count)
        trails->length = 0;
    trails->balls = world->count;
    trails->newest = (trails->newest + 1) % TRAIL_STEPS;
    trails->length += trails->length < TRAIL_STEPS;
    trails->latest = world->time;
    for (uint32_t i = 0; i < world->count; i++)
        trails->points[trails->newest][i] = world->balls[i].position;
}
