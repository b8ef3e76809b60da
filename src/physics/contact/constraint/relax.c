#include "physics/contact/constraint/relax.h"

#include "base/memory.h"
#include "physics/contact/books.h"
#include "physics/contact/constraint/contacts.h"
#include "physics/contact/constraint/surfaces.h"
#include "physics/contact/impact/rest.h"
#include "physics/contact/joint/rattle.h"
#include "physics/contact/neighbors.h"
#include "physics/contact/substep.h"

#include <assert.h>

/* The impulse of a short span is mostly correction, and tells little of the force. So each contact
 * keeps its load aside meanwhile. */
static void scale_to_span(ContactSolver *solver, double span)
{
    const double fraction = span / solver->substep.length;
    for (ContactKind kind = KIND_PAIR; kind < KIND_COUNT; kind++) {
        FOR_EACH_BATCH (batch, &solver->graph, kind) {
            FOR_EACH_LANE (lane, batch) {
                const Neighbor *neighbor = &solver->neighbors[batch->neighbors[lane]];
                neighbor_bearing(solver, neighbor)->load = contacts_load(solver, neighbor);
            }
            batch->normal_impulse *= fraction;
            batch->tangent_impulse *= fraction;
            batch->rolling_impulse *= fraction;
        }
    }
}

static void restore_loads(ContactSolver *solver, const World *world)
{
    for (ContactKind kind = KIND_PAIR; kind < KIND_COUNT; kind++) {
        FOR_EACH_BATCH (batch, &solver->graph, kind) {
            FOR_EACH_LANE (lane, batch) {
                const Neighbor *neighbor = &solver->neighbors[batch->neighbors[lane]];
                contacts_set_load(solver, world, neighbor,
                                  neighbor_bearing(solver, neighbor)->load);
            }
        }
    }
}

void relax_constraints(ContactSolver *solver, World *world, double span)
{
    const bool held = solver->joints.rigid_count > 0;
    if (span != solver->substep.length)
        scale_to_span(solver, span);
    if (held) {
        rattle_turn(solver, world, span);
        rattle_project(solver);
    }
    surfaces_measure(solver, world);
    Sweep sweep = contacts_sweep(solver, world);
    substep_watch(solver, world, &sweep);
    solver->remarks = memory_reserve(solver->remarks, &solver->remark_capacity, solver->graph.count,
                                     sizeof(Remark));
    solver->remark_count = LANES_BEST(sweeps)->relax(&sweep, solver->remarks);
    assert(solver->remark_count <= solver->graph.count);
    if (held && rattle_is_touched(solver)) {
        solver->joints.dissipating = true;
        rattle_project(solver);
    }
    rattle_end(solver, world, span);
}

/* A ball lies on a warm side only while it is pressed too hard to be sent off. */
static void leave_warm_sides(ContactSolver *solver, const World *world)
{
    PairList *leaving = &solver->fixtures;
    leaving->count = 0;
    FOR_EACH_BATCH (batch, &solver->graph, KIND_FIXTURE) {
        FOR_EACH_LANE (lane, batch) {
            const Neighbor *neighbor = &solver->neighbors[batch->neighbors[lane]];
            if (!apparatus_is_warm(&world->apparatus, neighbor->fixture))
                continue;
            const Encounter encounter = encounter_of(solver, world, neighbor);
            if (!rest_holds(solver, world, neighbor, &encounter, 0))
                pair_list_add(leaving, (Pair){batch->neighbors[lane], 0});
        }
    }
    for (size_t i = 0; i < leaving->count; i++)
        neighbors_set_state(solver, leaving->items[i].a, NEIGHBOR_WATCHED);
}

/* Contacts are springs, and would give back what a heavy impact has stored in them. So while they
 * are doing more `work` than easing their overlaps takes, their loads are let go. */
static double share_to_keep(const ContactSolver *solver, const World *world, double work)
{
    const Substep *substep = &solver->substep;
    const double energy = solver_weight(solver, world) * solver->scales.radius +
                          solver->scales.mass * substep->typical_speed * substep->typical_speed;
    const double excess = work / (energy * substep->easing) - RESTING_OVERLAP / 2;
    return clamp(1 - excess * (EASING / REBOUND), 0, 1);
}

void relax_finish(ContactSolver *solver, World *world, double span)
{
    solver->substep.kept = share_to_keep(solver, world, books_close(solver, world, span));
    if (span != solver->substep.length)
        restore_loads(solver, world);
    for (const Remark *remark = solver->remarks; remark < solver->remarks + solver->remark_count;
         remark++) {
        const ContactLane at = batch_lane_of(&solver->graph, &solver->neighbors[remark->neighbor]);
        if (at.batch->normal_impulse[at.lane] == 0 &&
            at.batch->gap[at.lane] > at.batch->band[at.lane])
            neighbors_set_state(solver, remark->neighbor, NEIGHBOR_WATCHED);
        else
            substep_heed(solver, world, remark);
    }
    if (world->apparatus.has_sides)
        leave_warm_sides(solver, world);
}
