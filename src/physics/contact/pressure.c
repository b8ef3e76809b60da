#include "physics/contact/pressure.h"

void pressure_enter(const BatchList *list, World *world)
{
    const bool periodic = world->rules.boundary == BOUNDARY_PERIODIC;
    const BatchRange range = periodic ? (BatchRange){0, list->distant_pairs.end} : list->sides;
    for (size_t i = range.first; i < range.end; i++) {
        const Batch *batch = &list->batches[i];
        for (unsigned lane = 0, size = batch_size(batch); lane < size; lane++) {
            const double impulse = world->balls[batch->a[lane]].mass * batch->normal_impulse[lane] *
                                   batch->share[lane];
            if (periodic)
                world->ledger.virial += impulse * batch->reach[lane];
            else
                world->ledger.wall_impulse += impulse;
        }
    }
}
