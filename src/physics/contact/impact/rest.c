#include "physics/contact/impact/rest.h"

#include "physics/contact/constraint/contacts.h"

/* How hard a ball's lasting contacts press on it along a direction: the speed that it would gain in
 * a substep if those on one side gave way. */
static double stress_along(const ContactSolver *solver, uint32_t slot, Vec2 direction)
{
    double impulses = 0;
    FOR_EACH_EDGE (edge, solver, slot) {
        const Neighbor *neighbor = &solver->neighbors[edge->neighbor];
        if (neighbor->state != NEIGHBOR_RESTING)
            continue;
        const ContactLane at = batch_lane_of(&solver->graph, neighbor);
        const double cosine = vec2_dot(lane_normal(at), direction);
        impulses += at.batch->normal_impulse[at.lane] *
                    fabs(edge_is_at_b(solver, edge) - at.batch->share[at.lane]) * cosine * cosine;
    }
    return impulses;
}

double rest_thermal_speed(const ContactSolver *solver, const World *world, const Neighbor *neighbor)
{
    return apparatus_is_warm(&world->apparatus, neighbor->fixture)
               ? sqrt(world->apparatus.sides[neighbor->fixture].temperature /
                      solver->particles[neighbor->a].mass)
               : 0;
}

bool rest_holds(const ContactSolver *solver, const World *world, const Neighbor *neighbor,
                const Encounter *encounter, double speed)
{
    const Particle *a = &solver->particles[neighbor->a];
    const Particle *b = &solver->particles[neighbor->b];
    const Vec2 normal = encounter->touch.normal;
    speed = greater(speed, rest_thermal_speed(solver, world, neighbor));
    if (speed * speed <=
        SPEED_ROUND_OFF * SPEED_ROUND_OFF * (vec2_square(a->velocity) + vec2_square(b->velocity)))
        return true;
    /* After a collapse, it is their inertia that presses them together. */
    if (wear_is_complete(neighbor->wear) &&
        speed * solver->substep.length <= SHORT_FLIGHT * encounter->radius)
        return true;
    const double rise =
        contacts_resting_rise(encounter_material(solver, world, neighbor).restitution);
    const double needed = speed * speed / (2 * rise * encounter->radius);
    if (vec2_dot(vec2_sub(a->acceleration, b->acceleration), normal) - encounter->bend >= needed)
        return true;
    /* A ball that is pressed cannot yield, so it is the heavier that the load must stop. */
    const bool pair = !neighbor_is_fixture(neighbor);
    const bool pressed = slot_has_lasting_contacts(solver, neighbor->a) &&
                         (!pair || slot_has_lasting_contacts(solver, neighbor->b));
    if (!pressed && neighbor->state != NEIGHBOR_DORMANT)
        return false;
    const double force = needed * (pair ? greater(a->mass, b->mass) : a->mass);
    if (contacts_is_loaded(solver, neighbor) &&
        (1 + pair) * contacts_load(solver, neighbor).normal >= force)
        return true;
    const double impulse = force * solver->substep.length;
    return stress_along(solver, neighbor->a, normal) * a->mass >= impulse &&
           (!pair || stress_along(solver, neighbor->b, normal) * b->mass >= impulse);
}

static double stress_of_body(const ContactSolver *solver, uint32_t body)
{
    const Joints *joints = &solver->joints;
    double tensions = 0;
    for (uint32_t i = joints->bodies[body].first_joint; i != NO_INDEX;
         i = joint_next(&joints->joints[i], body))
        tensions += fabs(joints->joints[i].tension);
    const Particle *particle = &solver->particles[joints->bodies[body].slot];
    return tensions / particle->mass + vec2_length(particle->field);
}

bool rest_holds_joint(const ContactSolver *solver, const Joint *joint, double speed)
{
    const Particle *a = &solver->particles[solver->joints.bodies[joint->a].slot];
    const Particle *b = &solver->particles[solver->joints.bodies[joint->b].slot];
    /* A speed along a rod that the scene or an edit has given was built up by no force. */
    const bool given = solver->relinking && joint->link.kind == LINK_ROD;
    const double stress =
        given ? 0 : greater(stress_of_body(solver, joint->a), stress_of_body(solver, joint->b));
    return speed <= TOUCHING * (vec2_length(a->velocity) + vec2_length(b->velocity)) ||
           speed * speed <=
               2 * stress * contacts_resting_rise(joint->link.kind == LINK_ROD) * a->radius;
}

bool rest_is_graze(const ContactSolver *solver, const Neighbor *neighbor,
                   const Encounter *encounter)
{
    if (solver->infos[neighbor->a].body == 0 && solver->infos[neighbor->b].body == 0)
        return false;
    const JointBody *bodies = solver->joints.bodies;
    if (!bodies[solver->infos[neighbor->a].body].held &&
        !bodies[solver->infos[neighbor->b].body].held)
        return false;
    const double parting =
        encounter->bend - vec2_dot(vec2_sub(solver->particles[neighbor->a].acceleration,
                                            solver->particles[neighbor->b].acceleration),
                                   encounter->touch.normal);
    const double room = TINY_FLIGHT * encounter->radius + encounter->touch.gap;
    return parting > 0 && encounter->approach * encounter->approach < 2 * parting * room;
}
