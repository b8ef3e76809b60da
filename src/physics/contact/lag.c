#include "physics/contact/lag.h"

#include "physics/contact/constraint/contacts.h"
#include "physics/contact/joint/joints.h"

static Vec2 force_of_joint(const ContactSolver *solver, const World *world, uint32_t index,
                           uint32_t body, double time)
{
    const Joints *joints = &solver->joints;
    const Joint *joint = &joints->joints[index];
    const LinkSpan span = joints_span(solver, world, joint, time);
    const double tension = index < joints->rigid_count
                               ? joints->rows[index].impulse / solver->substep.length
                               : link_tension(&joint->link, span.length);
    return vec2_scale(joint->a == body ? span.at_a : span.at_b, -tension);
}

Vec2 lag_find(const ContactSolver *solver, const World *world, uint32_t slot)
{
    const ParticleInfo *info = &solver->infos[slot];
    const Particle *particle = &solver->particles[slot];
    const double now = solver->substep.now;
    Vec2 change = {0, 0};
    if (world->apparatus.attractor_count > 0)
        change =
            vec2_scale(vec2_sub(solver_field_at(solver, world, particle_position(particle, now)),
                                solver_field_at(solver, world, particle->position)),
                       particle->mass);
    FOR_EACH_JOINT (i, solver, slot)
        change = vec2_add(change, vec2_sub(force_of_joint(solver, world, i, info->body, now),
                                           force_of_joint(solver, world, i, info->body, 0)));
    FOR_EACH_EDGE (edge, solver, slot) {
        const Neighbor *neighbor = &solver->neighbors[edge->neighbor];
        if (neighbor->state != NEIGHBOR_RESTING || neighbor->fixture < FIRST_PIECE)
            continue;
        const Vec2 normal =
            encounter_touch(solver, world, neighbor, particle_position(particle, now), NULL).normal;
        change = vec2_add(change, load_vector(contacts_load(solver, neighbor),
                                              vec2_sub(contacts_normal(solver, neighbor), normal)));
    }
    return vec2_scale(change, now / (2 * particle->mass));
}
