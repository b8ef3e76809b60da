#include "timeline/trails.h"

#include "base/scalar.h"
#include "timeline/log.h"

void trails_clear(Trails *trails)
{
    trails->count = 0;
    trails->started = false;
}

double trails_due(const Trails *trails, const Engine *engine, double goal)
{
    if (engine_ball_count(engine) > MOST_TRAILS)
        return HUGE_VAL;
    /* On whole steps, so that a moment has the same trails however it was reached. */
    const double step = rules_step(engine_rules(engine));
    const double next = trails->started ? time_after(trails->latest, step) : 0;
    return greater(next, (floor(goal / step + STEP_SLACK) - TRAIL_STEPS + 1) * step);
}

const Trail *trails_find(const Trails *trails, BallId ball)
{
    for (size_t i = 0; i < trails->count; i++)
        if (trails->items[i].ball == ball)
            return &trails->items[i];
    return NULL;
}

static void drop_stale(Trails *trails, const World *world)
{
    /* There is a gap after a time of too many balls. */
    if (world->time > trails->latest + 2 * rules_step(&world->rules))
        trails->count = 0;
    for (size_t i = trails->count; i-- > 0;)
        if (world_find(world, trails->items[i].ball) == NO_INDEX)
            trails->items[i] = trails->items[--trails->count];
}

void trails_record(Trails *trails, const World *world, double due)
{
    drop_stale(trails, world);
    for (uint32_t i = 0; i < world->count && trails->count < MOST_TRAILS; i++)
        if (!trails_find(trails, world->tags[i].id))
            trails->items[trails->count++] = (Trail){.ball = world->tags[i].id};
    trails->newest = (trails->newest + 1) % TRAIL_STEPS;
    /* A solver may stop short by its own round-off, which can be many tiny steps. */
    trails->latest = greater(world->time, due);
    trails->started = true;
    for (size_t i = 0; i < trails->count; i++) {
        Trail *trail = &trails->items[i];
        trail->points[trails->newest] = world->balls[world_find(world, trail->ball)].position;
        trail->length += trail->length < TRAIL_STEPS;
    }
}

void trails_archive(Trails *trails, Archive *archive)
{
    trails->count = archive_whole(archive, trails->count, MOST_TRAILS);
    trails->newest = archive_whole(archive, trails->newest, TRAIL_STEPS - 1);
    trails->started = archive_whole(archive, trails->started, true);
    archive_real(archive, &trails->latest);
    for (Trail *trail = trails->items; trail < trails->items + trails->count; trail++) {
        trail->ball = (BallId)archive_whole(archive, trail->ball, UINT32_MAX);
        trail->length = archive_whole(archive, trail->length, TRAIL_STEPS);
        for (size_t i = 0; i < TRAIL_STEPS; i++)
            ARCHIVE_REALS(archive, &trail->points[i].x, &trail->points[i].y);
    }
}
