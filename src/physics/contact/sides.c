#include "physics/contact/sides.h"

#include "physics/contact/impact/rest.h"
#include "physics/contact/neighbors.h"

/* When a side stops at once, what lay on it strikes it or flies on. */
static void review_contacts(ContactSolver *solver, const World *world, Side side)
{
    for (uint32_t index = 0; index < solver->neighbor_count; index++) {
        const Neighbor *neighbor = &solver->neighbors[index];
        if (neighbor->state != NEIGHBOR_RESTING || neighbor->fixture != side)
            continue;
        const Encounter encounter = encounter_of(solver, world, neighbor);
        if (!rest_holds(solver, world, neighbor, &encounter, fabs(encounter.approach)))
            neighbors_set_state(solver, index, NEIGHBOR_WATCHED);
    }
}

double sides_aim(ContactSolver *solver, const World *world)
{
    const double time = solver->substep.start;
    const unsigned were_moving = solver->moving_sides;
    double until = HUGE_VAL;
    solver->moving_sides = 0;
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++) {
        const Stroke stroke = apparatus_stroke(&world->apparatus, side, time);
        const Vec2 normal = side_normal(side);
        Particle *particle = &solver->particles[side];
        particle->position = vec2_scale(normal, side_of_box(&world->rules, side) - stroke.inset);
        particle->velocity = apparatus_velocity(&world->apparatus, side, time);
        particle->acceleration = vec2_scale(normal, -stroke.acceleration);
        solver->moving_sides |= (unsigned)isfinite(stroke.until) << side;
        if ((were_moving & ~solver->moving_sides) >> side & 1)
            review_contacts(solver, world, side);
        until = lesser(until, stroke.until);
    }
    return until - time;
}

void sides_kick(ContactSolver *solver)
{
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
        solver->twists[side].velocity =
            particle_velocity(&solver->particles[side], solver->substep.length);
}

void sides_advance(ContactSolver *solver)
{
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++) {
        Particle *particle = &solver->particles[side];
        particle->position = particle_position(particle, solver->substep.now);
        particle->velocity = solver->twists[side].velocity =
            particle_velocity(particle, solver->substep.now);
    }
}
