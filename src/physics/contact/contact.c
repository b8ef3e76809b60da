#include "physics/contact/contact.h"

#include "physics/contact/books.h"
#include "physics/contact/constraint/saved.h"
#include "physics/contact/forces.h"
#include "physics/contact/joint/joints.h"
#include "physics/contact/lag.h"
#include "physics/contact/neighbors.h"
#include "physics/contact/one_ball.h"
#include "physics/contact/particles.h"
#include "physics/contact/population.h"
#include "physics/contact/sides.h"
#include "physics/contact/sleep/handover.h"
#include "physics/contact/step.h"
#include "physics/model/effort.h"
#include "physics/model/scales.h"

/* It hands back once it has moved as many balls, with nothing that is awake resting, as it would in
 * so many substeps of them all. Each solver takes about that long to start. */
enum { PATIENCE = 24, TICK_WORK = 8 };

static void scale_to_apparatus(Scales *scales, const Apparatus *apparatus)
{
    for (const Attractor *peg = apparatus->attractors;
         peg < apparatus->attractors + apparatus->attractor_count; peg++)
        scales->attraction =
            greater(scales->attraction, peg->strength / (peg->radius * peg->radius));
    for (const BoxSide *side = apparatus->sides; side < apparatus->sides + SIDE_NONE; side++) {
        scales->heaviest = greater(scales->heaviest, side->drive.mass);
        scales->mass += side->drive.mass;
        scales->push += fabs(side->drive.push);
    }
}

static void start_contact(void *state, World *world)
{
    ContactSolver *solver = state;
    const uint32_t held = world_find(world, world->mouse_joint.ball);
    solver->first_unused = NO_INDEX;
    solver->hand.slot = held == NO_INDEX ? NO_INDEX : FIRST_BALL_SLOT + held;
    solver->scales = (Scales){.smallest_radius = HUGE_VAL, .lightest = HUGE_VAL};
    solver->substep = (Substep){.start = world->time,
                                .first = true,
                                .kept = 1,
                                .unloaded_length = HUGE_VAL,
                                .limit = HUGE_VAL,
                                .give_limit = HUGE_VAL,
                                .typical_speed = scales_typical_speed(world)};
    solver->gravity = rules_gravity(&world->rules);
    solver->unloaded = true;
    scale_to_apparatus(&solver->scales, &world->apparatus);
    solver->relinking = world_has_links(world);
    particles_start(solver, world);
    sides_aim(solver, world);
    population_plan(solver, world);
    joints_build(solver, world);
    solver->substep.length = 1; /* only a unit for the loads, until one is chosen */
    handover_take_sleepers(solver, world);
    saved_restore(solver, world);
}

static void walk_contact(void *state, Walk *walk)
{
    ContactSolver *solver = state;
    particles_walk(solver, walk);
    neighbors_walk(solver, walk);
    joints_walk(&solver->joints, walk);
    WALK_PART(walk, solver->due.heap, solver->due.count, solver->due.capacity);
    cluster_walk(&solver->cluster, walk);
    solver->remarks = walk_scratch(walk, solver->remarks, &solver->remark_capacity);
    solver->places = walk_scratch(walk, solver->places, &solver->place_capacity);
}

static void read_contact(void *state, World *world)
{
    ContactSolver *solver = state;
    particles_write_all(solver, world);
    joints_write(solver, world);
    FOR_EACH_AWAKE (slot, solver) {
        Vec2 *velocity = &world->balls[solver->infos[slot].index].velocity;
        *velocity = vec2_add(*velocity, lag_of(solver, world, slot));
    }
    books_show(solver, world);
    books_show_tallies(solver, world);
}

static bool is_gone(const ContactSolver *solver, const World *world, uint32_t slot)
{
    return slot_has_ball(solver, slot) && world_is_vacant(world, solver->infos[slot].index);
}

/* Returns false, having done nothing, if more has changed than a ball or two. */
static bool follow_balls(ContactSolver *solver, World *world)
{
    const bool added = world->count > solver->balls_read;
    if (world->count > solver->balls_read + 1 || (added && world->vacancies > 0))
        return false;
    for (uint32_t body = 1; body < solver->joints.body_count; body++)
        if (is_gone(solver, world, solver->joints.bodies[body].slot))
            return false;
    preview_withdraw(&solver->books.preview, world);
    if (added) {
        population_add(solver, world, solver->balls_read++);
    } else {
        for (uint32_t slot = FIRST_BALL_SLOT; slot < solver->slot_count; slot++)
            if (is_gone(solver, world, slot))
                population_remove(solver, world, slot);
        read_contact(solver, world);
    }
    books_show(solver, world);
    return true;
}

/* After any edit but the slightest it starts afresh, from the loads that hold up its piles. */
static bool adapt_contact(void *state, World *world, Change change)
{
    if (change == CHANGE_TARGET || (change == CHANGE_BALLS && follow_balls(state, world)))
        return true;
    saved_store(state, world);
    return false;
}

static bool needs_steps(const ContactSolver *solver, const World *world)
{
    if (world_needs_steps(world) || solver->hand.slot != NO_INDEX ||
        (solver->dormant_count > 0 && !handover_is_safe(world)))
        return true;
    for (ContactKind kind = KIND_PAIR; kind < KIND_COUNT; kind++)
        FOR_EACH_BATCH (batch, &solver->graph, kind)
            if (lanes_bits((batch->normal_impulse * solver->substep.length >
                            batch->radius * (TOUCHING / PATIENCE)) |
                           (batch->gap < batch->radius * -TOUCHING)))
                return true;
    return false;
}

static bool can_go_on(const ContactSolver *solver, const World *world, const Run *run, Error *error)
{
    const Substep *substep = &solver->substep;
    if (solver->heaped)
        return error_set(error, "at t=%g, too many balls lie on top of each other", world->time);
    if (substep->unloaded_length >= run->least_substep &&
        substep->start + substep->length > substep->start)
        return true;
    if (substep->hardest_link != 0)
        return error_set(
            error,
            "at t=%g, link%u is too stiff or too short for its balls: it needs substeps of %.2g s; "
            "use a softer or longer link, heavier balls, or a smaller timescale",
            world->time, (unsigned)substep->hardest_link, substep->length);
    return error_set(
        error,
        "at t=%g, the balls are too fast, or pulled too hard, for a radius of %g: they need "
        "substeps of %.2g s; use larger or slower balls, or a smaller timescale",
        world->time, solver->scales.radius, substep->length);
}

/* Returns RUN_ARRIVED if the run can go on. */
static RunResult take_tick(ContactSolver *solver, World *world, Run *run, Error *error)
{
    Substep *substep = &solver->substep;
    const unsigned waiting = world->apparatus.has_sides ? effort_waiting(world) : 0;
    (substep->open ? step_continue : step_open)(solver, world, run);
    if (!can_go_on(solver, world, run, error))
        return RUN_FAILED;
    if (world->apparatus.has_sides && effort_waiting(world) != waiting) {
        substep->end = substep->now;
        return RUN_STALLED;
    }
    if (substep->open || world->rules.solver != SOLVER_AUTO)
        return RUN_ARRIVED;
    if (needs_steps(solver, world)) {
        solver->idle_moves = 0;
        return RUN_ARRIVED;
    }
    solver->idle_moves += solver->awake_count;
    if (solver->awake_count == 0
            ? solver->dormant_count > 0
            : solver->idle_moves < (uint64_t)PATIENCE * solver_ball_count(solver))
        return RUN_ARRIVED;
    return RUN_HANDOVER;
}

static RunResult run_contact(void *state, World *world, Run *run, Odometer *odometer, Error *error)
{
    ContactSolver *solver = state;
    Substep *substep = &solver->substep;
    const double until = lesser(run->until, run->deadline);
    preview_withdraw(&solver->books.preview, world);
    for (;;) {
        const double next = substep->open ? step_next(solver) : 0;
        const double time = substep->start + next;
        if (!run->stopped && (time > until || odometer->ticks >= run->last_tick)) {
            if (lesser(time, until) > world->time) {
                world->time = lesser(time, until);
                substep->now = lesser(world->time - substep->start, next);
            }
            /* It costs every ball, and a run goes straight on from a deadline. */
            if (until == run->until || odometer->ticks >= run->last_tick)
                books_show(solver, world);
            return RUN_ARRIVED;
        }
        if (run_must_pause(run, odometer))
            return RUN_PAUSED;
        substep->now = next;
        world->time = time;
        solver->work = TICK_WORK;
        const RunResult result = take_tick(solver, world, run, error);
        odometer->work += solver->work;
        odometer->ticks++;
        if (result != RUN_ARRIVED)
            return result;
    }
}

const SolverOps contact_solver = {SOLVER_CONTACT, sizeof(ContactSolver), start_contact,
                                  walk_contact,   run_contact,           read_contact,
                                  adapt_contact,  &contact_one_ball};

void contact_rebind(void *state, const World *world)
{
    Joints *joints = &((ContactSolver *)state)->joints;
    const PartList *links = &world->apparatus.lists[THING_LINK];
    for (uint32_t i = 0; i < joints->count; i++) {
        Joint *joint = &joints->joints[i];
        if (joint->link.over.count > 0)
            joint->link.over = links->parts[joint->part].link.over;
    }
}

void contact_leave_sleepers(const void *state, World *world)
{
    handover_leave_sleepers(state, world);
}

bool contact_has_forces(const void *state)
{
    return ((const ContactSolver *)state)->substep.open;
}

void contact_find_forces(void *state, World *world)
{
    step_open(state, world, &(Run){0});
    read_contact(state, world);
}

void contact_visit_forces(void *state, const World *world, ForceVisit *visit, void *context)
{
    forces_visit(state, world, visit, context);
}

/* Sleep comes some time after the last ball has stopped, as friction stops a block. */
static bool all_have_stopped(const ContactSolver *solver)
{
    static const double ROUND_OFF = 1e-9; /* of a radius */
    const double span = solver->substep.length;
    FOR_EACH_AWAKE (slot, solver) {
        const Particle *ball = &solver->particles[slot];
        const double turn = fabs(ball->spin) + span * fabs(ball->spin_acceleration);
        const double move = vec2_length(ball->velocity) + span * vec2_length(ball->acceleration);
        if (span * (turn + move / ball->radius) > ROUND_OFF)
            return false;
    }
    return true;
}

bool contact_is_still(const void *state)
{
    const ContactSolver *solver = state;
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++) {
        const Particle *piston = &solver->particles[side];
        const double look = CALM_SUBSTEPS_A_LOOK * solver->substep.length;
        if (isfinite(piston->mass) &&
            look * (vec2_length(piston->velocity) + look * vec2_length(piston->acceleration)) >
                STILLNESS * solver->scales.radius)
            return false;
    }
    return solver->awake_count == solver->still_count ||
           (solver->substep.open && solver->gravity.y != 0 && all_have_stopped(solver));
}
