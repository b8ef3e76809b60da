#include "physics/contact/sleep/handover.h"

#include "base/memory.h"
#include "physics/contact/constraint/contacts.h"
#include "physics/contact/forces.h"
#include "physics/contact/sleep/islands.h"
#include "physics/contact/sleep/sleep.h"

void handover_leave_sleepers(const ContactSolver *solver, World *world)
{
    if (solver->dormant_count == 0)
        return;
    Sleepers *sleepers = &world->sleepers;
    *sleepers =
        (Sleepers){.contacts = memory_zeroed(solver->dormant_count, sizeof(SleepingContact)),
                   .since = world->time,
                   .virial = solver->books.sleepers_virial};
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
        sleepers->wall_force += solver->books.sleepers_force[side];
    for (uint32_t i = 0; i < solver->neighbor_count; i++) {
        const Neighbor *neighbor = &solver->neighbors[i];
        const Bearing *bearing = &solver->bearings[i];
        if (neighbor->state == NEIGHBOR_DORMANT && bearing->load.normal > 0)
            sleepers->contacts[sleepers->count++] = (SleepingContact){
                forces_of_contact(solver, world, neighbor, bearing->normal, bearing->load),
                neighbor->fixture, solver->infos[neighbor->a].substep};
    }
}

static uint32_t slot_of(const World *world, BallId id)
{
    return FIRST_BALL_SLOT + world_find(world, id);
}

static void join_again(ContactSolver *solver, const World *world, const SleepingContact *contact)
{
    const SavedContact saved = saved_contact_of(&contact->force);
    FOR_EACH_EDGE (edge, solver, slot_of(world, saved.a)) {
        const Neighbor *neighbor = &solver->neighbors[edge->neighbor];
        if (neighbor->fixture != contact->fixture || solver->infos[edge->other].id != saved.b)
            continue;
        const Encounter encounter = encounter_of(solver, world, neighbor);
        contacts_join(solver, world, edge->neighbor, &encounter);
        contacts_set_load(solver, world, neighbor, load_of_saved(solver, &saved, edge));
    }
}

void handover_take_sleepers(ContactSolver *solver, World *world)
{
    const Sleepers *sleepers = &world->sleepers;
    if (sleepers->count == 0)
        return;
    for (uint32_t i = 0; i < sleepers->count; i++)
        join_again(solver, world, &sleepers->contacts[i]);
    sleep_fall(solver, world, islands_find_borne(solver));
    for (const SleepingContact *contact = sleepers->contacts;
         contact < sleepers->contacts + sleepers->count; contact++) {
        solver->infos[slot_of(world, contact->force.a)].substep = contact->substep;
        if (contact->fixture == SIDE_NONE)
            solver->infos[slot_of(world, contact->force.b.id)].substep = contact->substep;
    }
    sleepers_free(&world->sleepers);
}
