#include "physics/contact/load.h"

static const double SLIGHT_STRAIN = 0.005;
static const double DEEPEST_IN_WALL = 0.75; /* of the ball's radius */

void load_keep_in_box(const BatchList *list, World *world)
{
    for (size_t i = list->fixtures.first; i < list->pieces.first; i++) {
        for (unsigned lane = 0; lane < LANES; lane++) {
            Ball *ball = &world->balls[list->batches[i].a[lane]];
            if (list->batches[i].gap[lane] < -DEEPEST_IN_WALL * ball->radius)
                ball->position = rules_confine(&world->rules, ball->position,
                                               (1 - DEEPEST_IN_WALL) * ball->radius);
        }
    }
}

static double smaller_radius(const BatchList *list, const World *world, size_t batch, unsigned lane)
{
    const double radius = world->balls[list->batches[batch].a[lane]].radius;
    return batch_kind(list, batch) == CONSTRAINT_PAIR
               ? lesser(radius, world->balls[list->batches[batch].b[lane]].radius)
               : radius;
}

/* The greatest of a member of the batches, times `sign`, over the smaller radius. It passes over
 * those that are below `slight` even for the smallest ball. */
INLINE double greatest(const BatchList *list, const World *world, size_t member, double sign,
                       double slight)
{
    double top = 0;
    for (size_t i = 0; i < list->count; i++) {
        const Lanes values = sign * *(const Lanes *)((const char *)&list->batches[i] + member);
        if (greater(greater(values[0], values[1]), greater(values[2], values[3])) <= slight)
            continue;
        for (unsigned lane = 0; lane < LANES; lane++)
            top = greater(top, values[lane] / smaller_radius(list, world, i, lane));
    }
    return top;
}

double load_overlap(const BatchList *list, World *world, const Schedule *schedule,
                    Extremes extremes)
{
    const double slight = FIRMNESS_SLIGHT_OVERLAP * schedule->smallest_radius;
    if (-extremes.least_gap <= slight)
        return 0;
    const double overlap = greatest(list, world, offsetof(Batch, gap), -1, slight);
    world->ledger.deepest_overlap = greater(world->ledger.deepest_overlap, overlap);
    return overlap;
}

void load_follow(const BatchList *list, World *world, Schedule *schedule, Extremes extremes)
{
    Firmness *firmness = &schedule->firmness;
    const bool span_ends = schedule->substeps_left == 0;
    const double overlap = load_overlap(list, world, schedule, extremes);
    const double limit = firmness_limit(firmness, overlap);
    const double calm = schedule_calm_substep(schedule);
    const double to_strain = calm * calm / schedule->substep;
    const double slight =
        (span_ends ? SLIGHT_STRAIN : limit) * schedule->smallest_radius / to_strain;
    if (extremes.top_impulse > slight)
        firmness_bear(firmness,
                      to_strain * greatest(list, world, offsetof(Batch, normal_impulse), 1, slight),
                      limit);
    if (!span_ends)
        return;
    firmness_relax(firmness, limit, schedule->typical_speed <= schedule->resting_speed / 2);
    schedule->kept_overlap = lesser(schedule->kept_overlap, overlap);
}
