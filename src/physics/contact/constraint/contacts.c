#include "physics/contact/constraint/contacts.h"

#include "physics/contact/joint/joints.h"
#include "physics/contact/neighbors.h"

static void set_friction(const ContactSolver *solver, ContactLane at, Material material)
{
    Batch *batch = at.batch;
    const unsigned lane = at.lane;
    const Particle *a = &solver->particles[batch->a[lane]];
    const Particle *b = &solver->particles[batch->b[lane]];
    const double reduced = a->mass * batch->share[lane];
    const double arm = material.drag > 0 ? 0 : a->radius;
    const double turn_a = reduced * solver->infos[batch->a[lane]].inverse_moment;
    const double turn_b = reduced * solver->infos[batch->b[lane]].inverse_moment;
    batch->coefficient[lane] = material.friction + material.drag;
    const double half_gap = batch->b[lane] < FIRST_BALL_SLOT ? 0 : batch->gap[lane] / 2;
    batch->arm_a[lane] = arm + half_gap;
    batch->arm_b[lane] = b->radius + half_gap;
    batch->turn_a[lane] = turn_a;
    batch->turn_b[lane] = turn_b;
    /* A free piston yields along the normal only. */
    const double sliding = batch->b[lane] < FIRST_BALL_SLOT ? batch->share[lane] : 1;
    batch->slip_share[lane] = 1 / (sliding + turn_a * arm * arm + turn_b * b->radius * b->radius);
    batch->rolling_share[lane] = turn_a + turn_b > 0 ? 1 / (turn_a + turn_b) : 0;
}

/* It must be more than the sweeps alone give. They do not over-relax a fixture, and a link that is
 * solved between them takes back half of what they gain. */
static double compliance_of(const ContactSolver *solver, const Neighbor *neighbor)
{
    const bool held = joints_hold(solver, neighbor->a) || joints_hold(solver, neighbor->b);
    return GIVE * (neighbor_is_fixture(neighbor) ? 2 : 1) * (held ? 2 : 1);
}

ContactLane contacts_join(ContactSolver *solver, const World *world, uint32_t index,
                          const Encounter *encounter)
{
    neighbors_set_state(solver, index, NEIGHBOR_RESTING);
    const Neighbor *neighbor = &solver->neighbors[index];
    const Particle *a = &solver->particles[neighbor->a];
    const Particle *b = &solver->particles[neighbor->b];
    const Material material = encounter_material(solver, world, neighbor);
    const ContactLane at = batch_lane_of(&solver->graph, neighbor);
    at.batch->share[at.lane] = isinf(b->mass) ? 1 : b->mass / (a->mass + b->mass);
    if (!neighbor_is_fixture(neighbor))
        at.batch->reach[at.lane] = a->radius + b->radius;
    at.batch->radius[at.lane] = encounter->radius;
    at.batch->band[at.lane] = contacts_resting_rise(material.restitution) * encounter->radius;
    at.batch->compliance[at.lane] = compliance_of(solver, neighbor);
    contacts_place(solver, at, &encounter->touch, encounter->bend);
    if (world->spins || world->rules.floor_friction > 0)
        set_friction(solver, at, material);
    return at;
}

/* The force of a unit of the lane's impulses. */
static double force_unit(const ContactSolver *solver, ContactLane at)
{
    return solver->particles[at.batch->a[at.lane]].mass * at.batch->share[at.lane] /
           solver->substep.length;
}

static void limit_belt(const ContactSolver *solver, const World *world, ContactLane at)
{
    const Neighbor *neighbor = &solver->neighbors[at.batch->neighbors[at.lane]];
    const Material material = encounter_material(solver, world, neighbor);
    const double friction = material.friction + material.drag;
    const double slide = world->apparatus.sides[neighbor->fixture].slide;
    const double most = solver->scales.mass * slide * slide / solver->scales.radius +
                        (1 + friction) * solver_weight(solver, world);
    at.batch->coefficient[at.lane] =
        lesser(friction, most / contacts_load(solver, neighbor).normal);
}

void contacts_limit_belts(const ContactSolver *solver, const World *world)
{
    if (!world->apparatus.has_sides)
        return;
    FOR_EACH_BATCH (batch, &solver->graph, KIND_FIXTURE)
        FOR_EACH_LANE (lane, batch)
            if (batch->b[lane] < SIDE_NONE && world->apparatus.sides[batch->b[lane]].slide != 0)
                limit_belt(solver, world, (ContactLane){batch, lane});
}

Load contacts_load(const ContactSolver *solver, const Neighbor *neighbor)
{
    if (neighbor->state == NEIGHBOR_DORMANT)
        return neighbor_bearing(solver, neighbor)->load;
    const ContactLane at = batch_lane_of(&solver->graph, neighbor);
    const double unit = force_unit(solver, at);
    return (Load){at.batch->normal_impulse[at.lane] * unit,
                  at.batch->tangent_impulse[at.lane] * unit,
                  at.batch->rolling_impulse[at.lane] * unit};
}

static double rolling_friction_of(const World *world)
{
    return world->spins ? world->rules.rolling_friction : 0;
}

void contacts_set_load(ContactSolver *solver, const World *world, const Neighbor *neighbor,
                       Load load)
{
    const ContactLane at = batch_lane_of(&solver->graph, neighbor);
    const double unit = force_unit(solver, at);
    const double grip = at.batch->coefficient[at.lane] * load.normal;
    const double torque = rolling_friction_of(world) * at.batch->radius[at.lane] * load.normal;
    at.batch->normal_impulse[at.lane] = load.normal / unit;
    at.batch->tangent_impulse[at.lane] = clamp(load.tangent, -grip, grip) / unit;
    at.batch->rolling_impulse[at.lane] = clamp(load.torque, -torque, torque) / unit;
}

Sweep contacts_sweep(ContactSolver *solver, const World *world)
{
    const Rules *rules = &world->rules;
    const GripKind grip = !world->spins                 ? GRIP_NONE
                          : rules->rolling_friction > 0 ? GRIP_ROLLING
                                                        : GRIP_SLIDING;
    const double stretch = solver->substep.lasting / substep_as_plain(&solver->substep);
    const bool thorough = solver->substep.thorough;
    return (Sweep){
        .graph = &solver->graph,
        .twists = solver->twists,
        .chords = solver->chords,
        .grips = {grip, grip == GRIP_NONE && rules->floor_friction > 0 ? GRIP_SLIDING : grip},
        .friction = {rolling_friction_of(world), thorough ? THOROUGH_SLIP_OVER_RELAXATION : 1},
        .period = rules_period(rules),
        .substep = solver->substep.length,
        .give_time = substep_give_time(&solver->substep),
        .over_relaxation = thorough ? THOROUGH_OVER_RELAXATION : OVER_RELAXATION,
        .lasting_scale = stretch * stretch,
        .least_excess = solver->unloaded ? 0 : -HUGE_VAL,
        .easing = solver->substep.easing};
}
