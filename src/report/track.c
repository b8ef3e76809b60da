/* The solvers keep no count of the edges that a ball crosses. So the world is looked at so often
 * that no ball can go half a box unseen, and a longer jump is taken for a crossing. */
#include "report/track.h"

#include "base/memory.h"
#include "report/row.h"

#include <stdlib.h>

/* Of the box, between looks. It is short of a half, as a stepping solver overshoots. */
static const double LONGEST_FLIGHT = 0.25;
static const double PAST_SLACK = 1000 * STEP_SLACK; /* of a step */
static const double MOST_SIGHTINGS = 1e14;

typedef struct {
    BallId id;
    Vec2 position;  /* m, in the box */
    Vec2 crossings; /* of the right and top edges, less those of the left and bottom */
} Sighting;

typedef struct {
    Sighting *sightings; /* of each ball, in the world's order */
    size_t count, capacity;
} Tracker;

static void resize(Tracker *tracker, size_t count)
{
    tracker->sightings =
        memory_reserve(tracker->sightings, &tracker->capacity, count, sizeof(Sighting));
    tracker->count = count;
}

/* Balls keep their order and new ones come last, so one pass matches the ids. */
static void count_crossings(Tracker *tracker, const World *world)
{
    const size_t known = tracker->count;
    const Vec2 period = rules_period(&world->rules);
    resize(tracker, world->count);
    size_t old = 0;
    for (uint32_t i = 0; i < world->count; i++, old++) {
        Sighting now = {world->tags[i].id, world->balls[i].position, {0, 0}};
        while (old < known && tracker->sightings[old].id != now.id)
            old++;
        if (old < known) {
            const Vec2 jump = vec2_sub(tracker->sightings[old].position, now.position);
            now.crossings = tracker->sightings[old].crossings;
            now.crossings =
                vec2_add(now.crossings, (Vec2){round(jump.x / period.x), round(jump.y / period.y)});
        }
        tracker->sightings[i] = now;
    }
}

/* No ball is faster than the lightest would be with all the energy, and what a side can give it.
 * In a channel, gravity adds to that as time goes by. */
static double safe_interval(const World *world)
{
    if (!rules_wraps(&world->rules) || world->count == 0)
        return HUGE_VAL;
    const Totals totals = totals_of(world);
    const Vec2 period = rules_period(&world->rules);
    const double flight = LONGEST_FLIGHT * lesser(period.x, period.y);
    const double gravity = world->rules.gravity;
    const double energy =
        totals.kinetic + world_spring_energy(world) + totals.mass * gravity * world->rules.size.y;
    double fastest = sqrt(2 * energy / totals_mass_range(world).lightest) + sqrt(gravity * flight);
    for (Side side = SIDE_FLOOR; side < SIDE_NONE; side++)
        fastest += fabs(world->apparatus.sides[side].slide);
    return fastest > 0 ? flight / fastest : HUGE_VAL;
}

void report_track_begin(Report *report)
{
    report->state = memory_zeroed(1, sizeof(Tracker));
    fputs(report->has_spin ? "time,id,x,y,vx,vy,spin\n" : "time,id,x,y,vx,vy\n", report->out);
}

double report_track_look(Report *report)
{
    const World *world = engine_world(report->engine);
    count_crossings(report->state, world);
    const double now = greater(world->time, report->due);
    const double interval = safe_interval(world);
    if ((report->options.until - now) / interval * world->count > MOST_SIGHTINGS)
        error_set(&report->failure,
                  "the track would never end: a ball could cross the box in %.2g s; lower "
                  "--until, or use slower balls or less unequal masses",
                  interval / LONGEST_FLIGHT);
    /* What is due now may not have acted yet: at time 0, or within a stepping solver's slack. */
    const double due = apparatus_due(&world->apparatus);
    const double after_due = due > now ? due : now + PAST_SLACK * rules_step(&world->rules);
    return greater(lesser(now + interval, after_due), nextafter(now, HUGE_VAL));
}

void report_track_sample(Report *report)
{
    const Tracker *tracker = report->state;
    const World *world = engine_world(report->engine);
    for (uint32_t i = 0; i < world->count; i++) {
        const Ball *ball = &world->balls[i];
        const Vec2 crossings = tracker->sightings[i].crossings;
        const double values[] = {ball->position.x + crossings.x * world->rules.size.x,
                                 ball->position.y + crossings.y * world->rules.size.y,
                                 ball->velocity.x, ball->velocity.y, world_spin(world, i).rate};
        char row[(2 + COUNT_OF(values)) * NUMBER_ROOM];
        char *end = row_write_numbers(report, row, &world->time, 1, ',');
        end = number_write_whole(end, world->tags[i].id);
        *end++ = ',';
        end = row_write_numbers(report, end, values, COUNT_OF(values) - !report->has_spin, ',');
        row_print(report, row, end);
    }
}

void report_track_archive(Report *report, Archive *archive)
{
    Tracker *tracker = report->state;
    archive_real(archive, &report->look_due);
    resize(tracker, archive_whole(archive, tracker->count, MOST_BALLS));
    for (size_t i = 0; i < tracker->count; i++) {
        Sighting *sighting = &tracker->sightings[i];
        sighting->id = (BallId)archive_whole(archive, sighting->id, UINT32_MAX);
        ARCHIVE_REALS(archive, &sighting->position.x, &sighting->position.y, &sighting->crossings.x,
                      &sighting->crossings.y);
    }
}

void report_track_release(Report *report)
{
    Tracker *tracker = report->state;
    free(tracker->sightings);
    free(tracker);
}
