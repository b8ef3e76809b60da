#include "physics/contact/overlap.h"

static const double DEEPEST_IN_WALL = 0.75; /* of the ball's radius */

void overlap_keep_in_box(const BatchList *list, World *world)
{
    for (size_t i = list->sides.first; i < list->sides.end; i++) {
        for (unsigned lane = 0; lane < LANES; lane++) {
            Ball *ball = &world->balls[list->batches[i].a[lane]];
            if (list->batches[i].gap[lane] < -DEEPEST_IN_WALL * ball->radius)
                ball->position = rules_confine(&world->rules, ball->position,
                                               (1 - DEEPEST_IN_WALL) * ball->radius);
        }
    }
}

double overlap_deepest(const BatchList *list, const World *world, const Schedule *schedule)
{
    const double slight = SLIGHT_OVERLAP * schedule->smallest_radius;
    double deepest = 0;
    for (size_t i = 0; i < list->count; i++) {
        const Batch *batch = &list->batches[i];
        for (unsigned lane = 0; lane < LANES; lane++) {
            if (-batch->gap[lane] < slight)
                continue;
            const double radius = world->balls[batch->a[lane]].radius;
            const double other =
                batch_kind(list, i) == CONSTRAINT_PAIR ? batch->reach[lane] - radius : HUGE_VAL;
            deepest = greater(deepest, -batch->gap[lane] / lesser(radius, other));
        }
    }
    return deepest;
}
