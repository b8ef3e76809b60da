#include "physics/contact/sleep/sleep.h"

#include "physics/contact/books.h"
#include "physics/contact/constraint/contacts.h"
#include "physics/contact/neighbors.h"
#include "physics/contact/particles.h"

#include <stdlib.h>

/* Runs the statement that follows for each `member` of the island of a slot. */
#define FOR_EACH_MEMBER(member, solver, slot)                                                      \
    for (uint32_t(member) = (slot), more_ = true; more_;                                           \
         (member) = (solver)->infos[member].next_asleep, more_ = (member) != (slot))

static void stop(ContactSolver *solver, World *world, uint32_t slot)
{
    Particle *particle = &solver->particles[slot];
    ledger_lose(&world->ledger,
                ball_kinetic(particle->mass, particle->velocity) +
                    particle->moment * particle->spin * particle->spin / 2,
                world->time);
    particle->velocity = particle->acceleration = (Vec2){0, 0};
    particle->spin = particle->spin_acceleration = 0;
    solver->twists[slot] = (Twist){0};
    solver->infos[slot].resistance = (Resistance){0};
    solver->chords[slot] = (Chord){.end = particle->position};
    solver->infos[slot].substep = solver->substep.lasting;
    particles_set_awake(solver, slot, false);
}

static void put_to_sleep(ContactSolver *solver, World *world, uint32_t slot)
{
    FOR_EACH_MEMBER (member, solver, slot)
        stop(solver, world, member);
    FOR_EACH_MEMBER (member, solver, slot) {
        FOR_EACH_EDGE (edge, solver, member) {
            Neighbor *neighbor = &solver->neighbors[edge->neighbor];
            if (neighbor->state == NEIGHBOR_RESTING && edge->other >= FIRST_BALL_SLOT &&
                !contacts_is_loaded(solver, neighbor))
                neighbors_set_state(solver, edge->neighbor, NEIGHBOR_WATCHED);
            if (neighbor->state == NEIGHBOR_RESTING) {
                solver->bearings[edge->neighbor] =
                    (Bearing){contacts_load(solver, neighbor), contacts_normal(solver, neighbor)};
                neighbors_set_state(solver, edge->neighbor, NEIGHBOR_DORMANT);
                books_enter_dormant(solver, world, neighbor, true);
            } else if (neighbor->state == NEIGHBOR_WATCHED && !slot_is_awake(solver, edge->other)) {
                neighbors_set_state(solver, edge->neighbor, NEIGHBOR_IDLE);
            }
        }
    }
}

void sleep_fall(ContactSolver *solver, World *world, StillIslands islands)
{
    for (uint32_t i = 0; i < islands.count; i++)
        put_to_sleep(solver, world, islands.slots[i]);
    free(islands.slots);
}

void sleep_wake(ContactSolver *solver, World *world, uint32_t slot)
{
    if (slot < FIRST_BALL_SLOT || slot_is_awake(solver, slot))
        return;
    /* With a longer substep its contacts would give more. */
    solver->substep.lasting = lesser(solver->substep.lasting, solver->infos[slot].substep);
    FOR_EACH_MEMBER (member, solver, slot) {
        particles_set_awake(solver, member, true);
        solver->infos[member].last_stir = 0;
        FOR_EACH_EDGE (edge, solver, member) {
            Neighbor *neighbor = &solver->neighbors[edge->neighbor];
            if (neighbor->state == NEIGHBOR_DORMANT) {
                const Encounter encounter = encounter_of(solver, world, neighbor);
                books_enter_dormant(solver, world, neighbor, false);
                contacts_join(solver, world, edge->neighbor, &encounter);
                contacts_set_load(solver, world, neighbor, solver->bearings[edge->neighbor].load);
            } else if (neighbor->state == NEIGHBOR_IDLE) {
                neighbors_set_state(solver, edge->neighbor, NEIGHBOR_WATCHED);
            }
        }
    }
}
