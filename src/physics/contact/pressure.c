#include "physics/contact/pressure.h"

#include "physics/model/effort.h"

/* Of the impulses, each times its reach if `virial`. */
static double sum_over(const BatchList *list, const World *world, BatchRange range, bool virial)
{
    double sum = 0;
    for (size_t i = range.first; i < range.end; i++) {
        const Batch *batch = &list->batches[i];
        for (unsigned lane = 0, size = batch_size(batch); lane < size; lane++)
            sum += world->balls[batch->a[lane]].mass * batch->normal_impulse[lane] *
                   batch->share[lane] * (virial ? batch->reach[lane] : 1);
    }
    return sum;
}

double pressure_enter(const BatchList *list, World *world, const double *former_insets,
                      double substep)
{
    if (world->rules.boundary == BOUNDARY_PERIODIC)
        world->ledger.virial +=
            sum_over(list, world, (BatchRange){0, list->distant_pairs.end}, true);
    double work = 0;
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++) {
        const double impulse = sum_over(list, world, list->sides[side], false);
        if (impulse == 0)
            continue;
        work += impulse * (world->rules.insets[side] - former_insets[side]) / substep;
        effort_bear(world, side, impulse, world->time);
    }
    ledger_add(&world->ledger, work, world->time);
    return work;
}
