/* Takes in the links of a world, and answers for their lengths and their pace. */
#ifndef CAROM_PHYSICS_CONTACT_JOINT_JOINTS_H
#define CAROM_PHYSICS_CONTACT_JOINT_JOINTS_H

#include "physics/contact/state.h"

void joints_walk(Joints *joints, Walk *walk);

void joints_forget(ContactSolver *solver);

/* Afresh, from the world's links. */
void joints_build(ContactSolver *solver, const World *world);

/* Writes the linked balls to the world, and which copies of each other they are joined to. */
void joints_write(const ContactSolver *solver, World *world);

/* These are at a time from the start of the substep. */
Vec2 joints_offset(const ContactSolver *solver, const World *world, const Joint *joint,
                   double time);
LinkSpan joints_span(const ContactSolver *solver, const World *world, const Joint *joint,
                     double time);

/* How long from now a slack string takes to come taut; infinite if that is past `limit`. */
double joints_time_to_snap(const ContactSolver *solver, const World *world, uint32_t index,
                           double limit);

/* For the error that is tolerated; and the id of the link that sets it. */
double joints_longest_substep(const ContactSolver *solver, const World *world, uint32_t *hardest);

/* rad/s, a bound on the fastest swing of a world's springs; and the id of one that sets it. */
double joints_spring_frequency(const World *world, uint32_t *stiffest);

/* J, done by strings and rods since the substep began. */
double joints_work_so_far(const ContactSolver *solver);

/* Whether a string or a rod ends on the ball in a slot. */
static inline bool joints_hold(const ContactSolver *solver, uint32_t slot)
{
    const uint32_t body = solver->infos[slot].body;
    return body != 0 && solver->joints.bodies[body].held;
}

static inline bool joint_is_awake(const ContactSolver *solver, const Joint *joint)
{
    return slot_is_awake(solver, solver->joints.bodies[joint->a].slot);
}

static inline const Particle *joint_particle(const ContactSolver *solver, uint32_t body)
{
    return &solver->particles[solver->joints.bodies[body].slot];
}

#endif
