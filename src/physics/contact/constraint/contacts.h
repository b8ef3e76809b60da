/* Makes and ends lasting contacts. */
#ifndef CAROM_PHYSICS_CONTACT_CONSTRAINT_CONTACTS_H
#define CAROM_PHYSICS_CONTACT_CONSTRAINT_CONTACTS_H

#include "physics/contact/encounter.h"

/* Makes a neighbour one, with no load. It acts from the end of the substep on. */
ContactLane contacts_join(ContactSolver *solver, const World *world, uint32_t index,
                          const Encounter *encounter);

/* Of one that rests or is dormant. */
Load contacts_load(const ContactSolver *solver, const Neighbor *neighbor);

void contacts_set_load(ContactSolver *solver, const World *world, const Neighbor *neighbor,
                       Load load);

/* Takes a measurement into a lane. */
INLINE void contacts_place(const ContactSolver *solver, ContactLane at, const Touch *touch,
                           double bend)
{
    Batch *batch = at.batch;
    const unsigned lane = at.lane;
    batch->normal_x[lane] = touch->normal.x;
    batch->normal_y[lane] = touch->normal.y;
    batch->gap[lane] = touch->gap;
    batch->bend[lane] = bend;
    if (batch->b[lane] >= FIRST_BALL_SLOT || batch->share[lane] < 1)
        return;
    const Vec2 pressing = vec2_sub(solver->particles[batch->a[lane]].field,
                                   solver->particles[batch->b[lane]].acceleration);
    batch->preload[lane] = greater(vec2_dot(pressing, touch->normal) - bend, 0);
}

static inline bool contacts_is_loaded(const ContactSolver *solver, const Neighbor *neighbor)
{
    if (neighbor->state != NEIGHBOR_RESTING)
        return neighbor->state == NEIGHBOR_DORMANT &&
               neighbor_bearing(solver, neighbor)->load.normal > 0;
    const ContactLane at = batch_lane_of(&solver->graph, neighbor);
    return at.batch->normal_impulse[at.lane] > 0;
}

/* m, the overlap that its load accounts for. */
static inline double contacts_give(const ContactSolver *solver, ContactLane at)
{
    const Batch *batch = at.batch;
    const double preload = batch->b[at.lane] < FIRST_BALL_SLOT ? batch->preload[at.lane] : 0;
    return greater(batch->normal_impulse[at.lane] - preload * solver->substep.length, 0) *
           batch->compliance[at.lane] * substep_give_time(&solver->substep);
}

static inline Vec2 contacts_normal(const ContactSolver *solver, const Neighbor *neighbor)
{
    return neighbor->state == NEIGHBOR_DORMANT
               ? neighbor_bearing(solver, neighbor)->normal
               : lane_normal(batch_lane_of(&solver->graph, neighbor));
}

static inline Vec2 load_vector(Load load, Vec2 normal)
{
    return vec2_add_scaled(vec2_scale(normal, load.normal), vec2_left(normal), load.tangent);
}

/* `edge` is the contact as its ball `a` sees it. */
static inline Load load_of_saved(const ContactSolver *solver, const SavedContact *contact,
                                 const Edge *edge)
{
    return (Load){contact->along, contact->tangent,
                  edge_is_at_b(solver, edge) ? -contact->torque : contact->torque};
}

/* In radii, how far a rebound may rise and still be taken for rest. An elastic ball keeps all of
 * its bounces, so it is followed far longer. */
static inline double contacts_resting_rise(double restitution)
{
    return TINY_FLIGHT + SHORT_FLIGHT * (1 - restitution * restitution);
}

/* What the sweeps need for the present substep. */
Sweep contacts_sweep(ContactSolver *solver, const World *world);

/* A belt pulls no harder than would lift all the balls, and bring them to its speed within a
 * radius. Else it would drive a ball into a wedge with a force that has no bound. */
void contacts_limit_belts(const ContactSolver *solver, const World *world);

#endif
