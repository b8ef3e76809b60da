#include "physics/contact/constraint/surfaces.h"

#include "physics/contact/constraint/contacts.h"
#include "physics/contact/neighbors.h"

/* Another of the ball's fixtures that runs on from the end that it touches, and is the one to touch
 * instead: NO_INDEX if there is none. */
static uint32_t successor_of(const ContactSolver *solver, const World *world, const Neighbor *own,
                             const Touch *touch, bool resting_only)
{
    const Particle *particle = &solver->particles[own->a];
    const Vec2 centre = particle_position(particle, solver->substep.now);
    const Vec2 end = vec2_add_scaled(centre, touch->normal, particle->radius + touch->gap);
    FOR_EACH_EDGE (edge, solver, own->a) {
        const Neighbor *other = &solver->neighbors[edge->neighbor];
        const bool rests = neighbor_lasts(other);
        if (other == own || !neighbor_is_fixture(other) || (resting_only && !rests) ||
            encounter_touch(solver, world, other, end, NULL).gap + particle->radius >
                SEAM * particle->radius)
            continue;
        const Touch rival = encounter_touch(solver, world, other, centre, NULL);
        const double lead = (touch->gap - rival.gap) / particle->radius;
        if (rival.at_end ? lead > (rests ? -TOUCHING : TOUCHING) : lead > -SEAM)
            return edge->neighbor;
    }
    return NO_INDEX;
}

bool surfaces_is_seam(const ContactSolver *solver, const World *world, const Neighbor *neighbor,
                      const Touch *touch)
{
    return touch->at_end && successor_of(solver, world, neighbor, touch, true) != NO_INDEX;
}

static bool rests_on_fixed(const ContactSolver *solver, const Neighbor *neighbor)
{
    return neighbor->state == NEIGHBOR_RESTING && neighbor_is_fixture(neighbor) &&
           !slot_is_awake(solver, neighbor->b) && contacts_is_loaded(solver, neighbor);
}

/* The line between the two touches must lie within the cones of friction. */
bool surfaces_is_wedge(const ContactSolver *solver, const Neighbor *neighbor)
{
    if (!rests_on_fixed(solver, neighbor))
        return false;
    const ContactLane own = batch_lane_of(&solver->graph, neighbor);
    FOR_EACH_EDGE (edge, solver, neighbor->a) {
        if (!rests_on_fixed(solver, &solver->neighbors[edge->neighbor]))
            continue;
        const ContactLane other = batch_lane_of(&solver->graph, &solver->neighbors[edge->neighbor]);
        const double cosine = vec2_dot(lane_normal(own), lane_normal(other));
        const double friction =
            lesser(own.batch->coefficient[own.lane], other.batch->coefficient[other.lane]);
        if (1 + cosine < friction * friction * (1 - cosine))
            return true;
    }
    return false;
}

static void turn_to(ContactSolver *solver, World *world, ContactLane at, const Touch *touch)
{
    const Batch *batch = at.batch;
    const Vec2 half_turn = vec2_scale(vec2_sub(touch->normal, lane_normal(at)), 0.5);
    if (half_turn.x == 0 && half_turn.y == 0)
        return;
    const Vec2 change = load_vector(
        (Load){batch->normal_impulse[at.lane], batch->tangent_impulse[at.lane], 0}, half_turn);
    Twist *twist = &solver->twists[batch->a[at.lane]];
    twist->velocity = vec2_sub(twist->velocity, change);
    /* The whole impulse will be booked along the new normal. */
    Tally *tally =
        apparatus_tally(&world->apparatus, solver->neighbors[batch->neighbors[at.lane]].fixture);
    tally->booked =
        vec2_add_scaled(tally->booked, change, -solver->particles[batch->a[at.lane]].mass);
}

static void measure(ContactSolver *solver, World *world, ContactLane at, const Touch *touch)
{
    turn_to(solver, world, at, touch);
    double bend = 0;
    if (touch->curvature != 0) {
        const double sliding =
            vec2_dot(solver->twists[at.batch->a[at.lane]].velocity, vec2_left(touch->normal));
        /* In a cup that a ball all but fills, its centre has no path to speak of. */
        const double curvature = greater(touch->curvature, -1 / (SEAM * at.batch->radius[at.lane]));
        bend = curvature * sliding * sliding;
        /* Over a hump, a ball that turned faster than it falls would fly off. */
        if (curvature < 0 && at.batch->normal_impulse[at.lane] > 0)
            substep_limit(&solver->substep, TURN_A_SUBSTEP / fabs(curvature * sliding));
    }
    contacts_place(solver, at, touch, bend);
}

static void hand_on(ContactSolver *solver, World *world, uint32_t from, uint32_t to)
{
    const Neighbor *old = &solver->neighbors[from];
    const Neighbor *next = &solver->neighbors[to];
    const Encounter encounter = encounter_of(solver, world, next);
    measure(solver, world, batch_lane_of(&solver->graph, old), &encounter.touch);
    const Load load = contacts_load(solver, old);
    neighbors_set_state(solver, from, NEIGHBOR_WATCHED);
    if (next->state != NEIGHBOR_RESTING)
        contacts_join(solver, world, to, &encounter);
    const Load own = contacts_load(solver, next);
    neighbor_bearing(solver, next)->load = neighbor_bearing(solver, old)->load;
    contacts_set_load(
        solver, world, next,
        (Load){own.normal + load.normal, own.tangent + load.tangent, own.torque + load.torque});
}

/* A side is flat, and does not turn. */
static void measure_side(const ContactSolver *solver, ContactLane at)
{
    const Side side = (Side)at.batch->b[at.lane];
    const Touch touch = encounter_side(solver, side, solver->chords[at.batch->a[at.lane]].end,
                                       at.batch->radius[at.lane]);
    contacts_place(solver, at, &touch, 0);
}

void surfaces_measure(ContactSolver *solver, World *world)
{
    PairList *at_ends = &solver->fixtures;
    at_ends->count = 0;
    FOR_EACH_BATCH (batch, &solver->graph, KIND_FIXTURE) {
        FOR_EACH_LANE (lane, batch) {
            if (batch->b[lane] < SIDE_NONE) {
                measure_side(solver, (ContactLane){batch, lane});
                continue;
            }
            const Neighbor *neighbor = &solver->neighbors[batch->neighbors[lane]];
            const Touch touch =
                encounter_touch(solver, world, neighbor, solver->chords[neighbor->a].end, NULL);
            if (touch.at_end)
                pair_list_add(at_ends, (Pair){batch->neighbors[lane], 0});
            else
                measure(solver, world, (ContactLane){batch, lane}, &touch);
        }
    }
    for (size_t i = 0; i < at_ends->count; i++) {
        const Neighbor *neighbor = &solver->neighbors[at_ends->items[i].a];
        const Touch touch =
            encounter_touch(solver, world, neighbor, solver->chords[neighbor->a].end, NULL);
        const uint32_t successor = successor_of(solver, world, neighbor, &touch, false);
        if (successor == NO_INDEX)
            measure(solver, world, batch_lane_of(&solver->graph, neighbor), &touch);
        else
            hand_on(solver, world, at_ends->items[i].a, successor);
    }
}
