#include "physics/contact/step.h"

#include "base/memory.h"
#include "physics/contact/applied.h"
#include "physics/contact/books.h"
#include "physics/contact/constraint/contacts.h"
#include "physics/contact/constraint/relax.h"
#include "physics/contact/impact/predict.h"
#include "physics/contact/impact/strike.h"
#include "physics/contact/joint/joints.h"
#include "physics/contact/joint/rattle.h"
#include "physics/contact/motion.h"
#include "physics/contact/neighbors.h"
#include "physics/contact/population.h"
#include "physics/contact/sides.h"
#include "physics/contact/sleep/islands.h"
#include "physics/contact/sleep/sleep.h"
#include "physics/contact/substep.h"

#include <assert.h>
#include <stdlib.h>

enum { SUBSTEP_WORK = 30, RELISTINGS_A_PLAN = 64 };

/* Their balls may have been given any velocities, which jerks them. */
static void take_in_links(ContactSolver *solver, World *world, Run *run)
{
    const Joints *joints = &solver->joints;
    if (joints->count == 0)
        joints_build(solver, world);
    FOR_EACH_AWAKE (slot, solver)
        solver->particles[slot].field =
            solver_field_at(solver, world, solver->particles[slot].position);
    applied_update_fields(solver, world, 0);
    uint32_t *slots = memory_aligned(joints->body_count, sizeof *slots);
    for (uint32_t body = 0; body < joints->body_count; body++)
        slots[body] = joints->bodies[body].slot;
    strike_round(solver, world, slots, joints->body_count, run);
    free(slots);
    solver->relinking = false;
}

static int sweeps_of(const Substep *substep)
{
    return substep->thorough ? THOROUGH_SWEEPS : PLAIN_SWEEPS;
}

static void solve_constraints(ContactSolver *solver, const World *world, double former_length)
{
    const Sweep sweep = contacts_sweep(solver, world);
    const bool held = solver->joints.rigid_count > 0;
    const bool touched = solver->joints.dissipating = held && rattle_is_touched(solver);
    LANES_BEST(sweeps)->warm_start(&sweep,
                                   solver->substep.kept * solver->substep.length / former_length);
    sides_stop(solver, world);
    if (held) {
        rattle_begin(solver, world);
        rattle_aim(solver, world);
    }
    /* The last sweep of all is the one that relaxes. */
    for (int sweeps = solver->unloaded ? FIRST_SWEEPS : sweeps_of(&solver->substep) - 1; sweeps > 0;
         sweeps--) {
        LANES_BEST(sweeps)->solve(&sweep);
        contacts_limit_belts(solver, world);
        sides_stop(solver, world);
        if (touched)
            rattle_aim(solver, world);
    }
    solver->unloaded = false;
}

void step_open(ContactSolver *solver, World *world, Run *run)
{
    Substep *substep = &solver->substep;
    assert(!substep->open && substep->now == 0 && solver->due.count == 0);
    if (solver->relistings > (uint64_t)RELISTINGS_A_PLAN * solver->slot_count)
        population_plan(solver, world);
    if (world->apparatus.has_sides)
        sides_aim(solver, world);
    if (solver->relinking)
        take_in_links(solver, world, run);
    substep->open = true;
    if (solver->awake_count == 0 && !solver->moving_sides) {
        substep->end = HUGE_VAL;
        return;
    }
    const double former_length = substep->length;
    substep_choose(solver, world);

    sides_kick(solver);
    LANES_BEST(motion)->kick(solver, world);
    applied_kick(solver, world);
    solve_constraints(solver, world, former_length);
    solver->places = memory_reserve(solver->places, &solver->place_capacity, solver->awake_count,
                                    sizeof *solver->places);
    const uint32_t leaving = LANES_BEST(motion)->aim(solver, solver->places);
    substep->end = lesser(substep->length, sides_follow(solver, world));
    predict_leaving(solver, world, solver->places, leaving);
    predict_all(solver, world);
    solver->work +=
        SUBSTEP_WORK + solver->awake_count + (Work)solver->graph.count * (Work)sweeps_of(substep);
}

/* Contacts need only the chords and the twists, so the balls can be moved once those are relaxed.
 */
static bool needs_places(const ContactSolver *solver, const World *world)
{
    return solver->joints.count > 0 || world->apparatus.attractor_count > 0 || solver->moving_sides;
}

static void close_substep(ContactSolver *solver, World *world)
{
    Substep *substep = &solver->substep;
    const double span = substep->now;
    const bool whole = span == substep->length;
    books_enter_hand(solver, world);
    solver->joints.work += joints_work_so_far(solver);
    if (world->apparatus.has_sides)
        sides_advance(solver);
    books_enter_slope(solver, world);
    books_enter_attractions(solver, world);
    if (!whole || needs_places(solver, world))
        LANES_BEST(motion)->advance(solver);
    substep->start = world->time;
    substep->end = 0;
    substep->open = false;
    solver->due.count = 0;

    applied_update_fields(solver, world, span);
    relax_constraints(solver, world, span);
    const StillIslands still = whole ? islands_find_still(solver, world) : (StillIslands){0};
    sides_stop(solver, world);
    sides_collect(solver, world);
    LANES_BEST(motion)->collect(solver);
    relax_finish(solver, world, span);
    sleep_fall(solver, world, still);
    assert(isfinite(substep->typical_speed) && isfinite(world->ledger.lost));
}

double step_next(ContactSolver *solver)
{
    DueQueue *queue = &solver->due;
    while (queue->count > 0 && !predict_stands(solver, &queue->heap[0]))
        due_pop(queue);
    return queue->count > 0 ? lesser(queue->heap[0].time, solver->substep.end)
                            : solver->substep.end;
}

static void take_due(ContactSolver *solver, World *world, Due due, Run *run)
{
    const Joints *joints = &solver->joints;
    switch (due.kind) {
    case DUE_TOUCH:
        if (world->rules.stick && !neighbor_is_fixture(&solver->neighbors[due.subject]))
            population_stick(solver, world, due.subject, run);
        else
            strike_neighbor(solver, world, due.subject, run);
        break;
    case DUE_RELISTING:
        neighbors_relist(solver, world, due.subject);
        predict_for(solver, world, due.subject);
        break;
    case DUE_POCKET:
        population_pocket(solver, world, due.subject, due.pocket);
        break;
    case DUE_SNAP:
        strike_round(solver, world, &joints->bodies[joints->joints[due.subject].a].slot, 1, run);
        solver->substep.end = solver->substep.now;
        break;
    }
}

void step_continue(ContactSolver *solver, World *world, Run *run)
{
    assert(solver->substep.open && solver->substep.now <= solver->substep.end);
    if (solver->due.count > 0 && solver->due.heap[0].time <= solver->substep.end)
        take_due(solver, world, due_pop(&solver->due), run);
    else
        close_substep(solver, world);
}
