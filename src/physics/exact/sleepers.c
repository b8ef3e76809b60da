#include "physics/exact/sleepers.h"

#include "base/memory.h"
#include "physics/model/effort.h"

/* It is a little larger than the ball, so the other solver sees all that a hit on it involves. */
static Piece disk_round(const Ball *ball)
{
    return piece_disk(ball->position, (1 + SHORT_FLIGHT) * ball->radius);
}

bool *sleepers_lay_out(ExactSolver *exact, const World *world)
{
    const Sleepers *sleepers = &world->sleepers;
    if (sleepers->count == 0)
        return NULL;
    bool *asleep = memory_zeroed(world->count, sizeof *asleep);
    for (const SleepingContact *contact = sleepers->contacts;
         contact < sleepers->contacts + sleepers->count; contact++) {
        asleep[world_find(world, contact->force.a)] = true;
        if (contact->fixture == SIDE_NONE)
            asleep[world_find(world, contact->force.b.id)] = true;
    }
    PieceGrid *grid = &exact->sleepers;
    if (grid->count > 0)
        return asleep;
    grid->pieces = memory_aligned(world->count, sizeof *grid->pieces);
    for (uint32_t i = 0; i < world->count; i++)
        if (asleep[i])
            grid->pieces[grid->count++] = disk_round(&world->balls[i]);
    piece_grid_index(grid);
    return asleep;
}

void sleepers_enter(const ExactSolver *exact, World *world)
{
    const double duration = world->time - exact->epoch;
    world->ledger.wall_impulse +=
        effort_as_on_box(world, world->sleepers.wall_force * duration, world->time);
    world->ledger.virial += world->sleepers.virial * duration;
}
