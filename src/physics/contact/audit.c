#include "physics/contact/audit.h"

static const double RESTING_OVERLAP = 1e-9; /* of the smallest radius */
static const double DEEPEST_IN_WALL = 0.75; /* of the ball's radius */

void audit_enter_impulses(const BatchList *list, World *world)
{
    const bool periodic = world->rules.boundary == BOUNDARY_PERIODIC;
    for (size_t i = periodic ? 0 : list->first_wall; i < list->count; i++) {
        const Batch *batch = &list->batches[i];
        for (unsigned lane = 0; lane < LANES && !batch_lane_is_spare(batch, lane); lane++) {
            const double impulse = world->balls[batch->a[lane]].mass * batch->push[lane];
            if (periodic)
                world->ledger.virial += impulse * batch->share[lane] * batch->reach[lane];
            else
                world->ledger.wall_impulse += impulse;
        }
    }
}

void audit_keep_in_box(const BatchList *list, World *world)
{
    for (size_t i = list->first_wall; i < list->count; i++) {
        for (unsigned lane = 0; lane < LANES; lane++) {
            Ball *ball = &world->balls[list->batches[i].a[lane]];
            if (list->batches[i].gap[lane] < -DEEPEST_IN_WALL * ball->radius)
                ball->position = rules_confine(&world->rules, ball->position,
                                               (1 - DEEPEST_IN_WALL) * ball->radius);
        }
    }
}

double audit_deepest_overlap(const BatchList *list, const World *world, const Schedule *schedule)
{
    const double slight = SLIGHT_OVERLAP * schedule->smallest_radius;
    double deepest = 0;
    for (size_t i = 0; i < list->count; i++) {
        const Batch *batch = &list->batches[i];
        for (unsigned lane = 0; lane < LANES; lane++) {
            if (-batch->gap[lane] < slight)
                continue;
            const double radius = world->balls[batch->a[lane]].radius;
            const double other = i < list->first_wall ? batch->reach[lane] - radius : HUGE_VAL;
            deepest = greater(deepest, -batch->gap[lane] / lesser(radius, other));
        }
    }
    return deepest;
}

bool audit_anything_rests(const BatchList *list, const Schedule *schedule)
{
    const double overlap = RESTING_OVERLAP * schedule->smallest_radius;
    for (size_t i = 0; i < list->count; i++)
        for (unsigned lane = 0; lane < LANES; lane++)
            if (list->batches[i].push[lane] > schedule->least_speed ||
                list->batches[i].gap[lane] < -overlap)
                return true;
    return false;
}
