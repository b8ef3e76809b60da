#include "physics/contact/regroup.h"

#include "base/memory.h"

#include <stdlib.h>

/* Follows the balls to their new indices, and makes room for any that are new. */
static void renumber(ContactSolver *contact, uint32_t count, const uint32_t *new_indices)
{
    Motion *motion = &contact->motion;
    uint8_t *supported = memory_zeroed((size_t)count + LANES, sizeof *supported);
    for (uint32_t i = 0; i < contact->verlet.balls; i++)
        if (new_indices[i] != NO_INDEX)
            supported[new_indices[i]] = motion->supported[i];
    free(motion->supported);
    motion->supported = supported;
    motion->free_velocities =
        memory_move(motion->free_velocities, 0, motion_groups(count), sizeof(LaneVec2));
    verlet_renumber(&contact->verlet, new_indices, count);
}

void regroup_whole(ContactSolver *contact, World *world)
{
    uint32_t *new_places =
        sleep_regroup(&contact->sleep, world, contact->verlet.balls, &contact->schedule.firmness);
    renumber(contact, world->count - contact->sleep.asleep, new_places);
    free(new_places);
    contact->surveyed = false;
}

void regroup_in_run(ContactSolver *contact, World *world)
{
    sleep_swap(&contact->sleep, world);
    sleep_read(&contact->sleep, world);
    regroup_whole(contact, world);
    sleep_swap(&contact->sleep, world);
}
