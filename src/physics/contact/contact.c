#include "physics/contact/contact.h"

#include "base/memory.h"
#include "base/scalar.h"
#include "physics/contact/drag.h"
#include "physics/contact/impacts.h"
#include "physics/contact/motion.h"
#include "physics/contact/overlap.h"
#include "physics/contact/pressure.h"
#include "physics/contact/sweep.h"
#include "physics/contact/verlet.h"
#include "physics/model/grip.h"

#include <stdlib.h>

enum { SUBSTEP_WORK = 30, BATCH_WORK = 6 };
static const double TOLERATED_REBOUND = 2e-5; /* of the world's energy, in a step */
static const double LETTING_GO = 0.1;         /* of the impulses, for each such amount over */
static const double MOST_LET_GO = 0.5;

static const double RESTING_OVERLAP = 1e-9; /* of the smallest radius */

typedef struct {
    Schedule schedule;
    VerletList verlet;
    Motion motion;
    double top_square; /* (m/s)², of the fastest ball */
    double
        impulse_to_force; /* 1/s: turns the stored impulses into the next substep's, per second */
    bool surveyed;        /* false until the balls have been looked at since the last change */
    unsigned patience;
    double last_rest; /* s */
    Slot *suspects;   /* scratch */
    size_t suspects_capacity;
} ContactSolver;

/* Follows the balls to their new indices, and makes room for any that are new. */
static void renumber(ContactSolver *contact, const World *world, const uint32_t *new_indices)
{
    Motion *motion = &contact->motion;
    uint8_t *supported = memory_zeroed(world->count, sizeof *supported);
    for (uint32_t i = 0; i < contact->verlet.balls; i++)
        if (new_indices[i] != NO_INDEX)
            supported[new_indices[i]] = motion->supported[i];
    free(motion->supported);
    *motion =
        (Motion){memory_move(motion->free_velocities, 0, world->count, sizeof(Vec2)), supported};
    verlet_renumber(&contact->verlet, new_indices, world->count);
}

static void start_contact(void *state, const World *world, unsigned patience)
{
    ContactSolver *contact = state;
    renumber(contact, world, NULL);
    contact->patience = patience;
    contact->last_rest = world->time;
}

static void walk_contact(void *state, Walk *walk)
{
    ContactSolver *contact = state;
    verlet_walk(&contact->verlet, walk);
    WALK_PART(walk, contact->motion.free_velocities, 0, contact->verlet.balls);
    WALK_ARRAY(walk, contact->motion.supported, contact->verlet.balls);
    contact->suspects = walk_scratch(walk, contact->suspects, &contact->suspects_capacity);
}

/* The impulses that hold up a pile are kept. */
static bool adapt_contact(void *state, World *world, Change change)
{
    ContactSolver *contact = state;
    if (change == CHANGE_BALLS) {
        uint32_t *new_indices = world_compact(world);
        renumber(contact, world, new_indices);
        free(new_indices);
    }
    if (change >= CHANGE_BALLS)
        contact->surveyed = false;
    return true;
}

static bool update_neighbors(ContactSolver *contact, const World *world, double neared, Work *work,
                             Error *error)
{
    if (!verlet_update(&contact->verlet, world, &contact->schedule, neared,
                       sqrt(contact->top_square), work))
        return error_set(error, "at t=%g, too many balls lie on top of each other", world->time);
    contact->suspects = memory_reserve(contact->suspects, &contact->suspects_capacity,
                                       contact->verlet.list.count * LANES, sizeof(Slot));
    return true;
}

static Work resolve_impacts(ContactSolver *contact, World *world, Run *run, size_t suspects,
                            double span)
{
    const Substep substep = {world, &contact->verlet.list, &contact->schedule,
                             contact->motion.supported, span};
    return impacts_resolve(&substep, contact->suspects, suspects, run, &contact->top_square);
}

/* Finds the contacts of a new or changed world, and bounces those that touch and approach. */
static bool survey(ContactSolver *contact, World *world, Run *run, Work *work, Error *error)
{
    contact->top_square = 0;
    for (uint32_t i = 0; i < world->count; i++)
        contact->top_square = greater(contact->top_square, vec2_square(world->balls[i].velocity));
    schedule_reset(&contact->schedule, world);
    if (!schedule_prepare(&contact->schedule, world, sqrt(contact->top_square), error) ||
        !update_neighbors(contact, world, HUGE_VAL, work, error))
        return false;
    const size_t suspects = LANES_BEST(sweeps)->measure(
        &contact->verlet.list, world, &contact->schedule, false, contact->suspects);
    *work += resolve_impacts(contact, world, run, suspects, 0);
    contact->surveyed = true;
    return true;
}

/* Resting contacts are springs, and would give back what a heavy hit has stored in them. While
 * they are putting energy into the world, their impulses are let go. */
static double share_to_keep(const World *world, double power)
{
    const double energy = fabs(world->ledger.start) + fabs(world->ledger.added);
    const double excess = power * rules_step(&world->rules) / (TOLERATED_REBOUND * energy) - 1;
    /* In proportion, or the letting go would itself keep a pile shaking. */
    return 1 - clamp(LETTING_GO * excess, 0, MOST_LET_GO);
}

static bool take_substep(ContactSolver *contact, World *world, Run *run, Work *work, Error *error)
{
    Schedule *schedule = &contact->schedule;
    BatchList *list = &contact->verlet.list;
    const Sweeps *sweeps = LANES_BEST(sweeps);
    if (!schedule_prepare(schedule, world, sqrt(contact->top_square), error))
        return false;
    const double substep = schedule->substep;

    grip_pull(world, substep);
    motion_fall(&contact->motion, world, substep);
    sweeps->warm_start(list, world, substep * contact->impulse_to_force);
    drag_warm_start(list, world, substep * contact->impulse_to_force);
    sweeps->push_out(list, world, schedule);
    drag_solve(list, world);

    const double neared = motion_move(&contact->motion, world, substep, contact->verlet.anchors);
    schedule_tick(schedule, world);
    if (!update_neighbors(contact, world, neared, work, error))
        return false;

    const size_t suspects = sweeps->measure(list, world, schedule, true, contact->suspects);
    drag_solve(list, world);
    const ContactWork done = motion_book_work(&contact->motion, world, substep);
    contact->top_square = done.top_square;
    contact->impulse_to_force = share_to_keep(world, done.work / substep) / substep;
    *work += resolve_impacts(contact, world, run, suspects, substep);
    pressure_enter(list, world);
    overlap_keep_in_box(list, world);

    if (schedule->substeps_left == 0)
        schedule_weigh(schedule, overlap_deepest(list, world, schedule), sqrt(contact->top_square));

    *work += SUBSTEP_WORK + world->count + BATCH_WORK * list->count;
    return true;
}

static bool anything_rests(const BatchList *list, const Schedule *schedule)
{
    const double overlap = RESTING_OVERLAP * schedule->smallest_radius;
    for (size_t i = 0; i < list->count; i++)
        for (unsigned lane = 0; lane < LANES; lane++)
            if (list->batches[i].normal_impulse[lane] > schedule->least_speed ||
                list->batches[i].gap[lane] < -overlap)
                return true;
    return false;
}

static RunResult run_contact(void *state, World *world, Run *run, Odometer *odometer, Error *error)
{
    ContactSolver *contact = state;
    const double step = rules_step(&world->rules);
    while (!run_has_arrived(run, odometer, world->time, step)) {
        if (run_must_pause(run, odometer))
            return RUN_PAUSED;
        if (!(contact->surveyed ? take_substep : survey)(contact, world, run, &odometer->work,
                                                         error))
            return RUN_FAILED;
        odometer->ticks++;
        if (contact->patience == 0)
            continue;
        if (world->grip.ball != NO_BALL ||
            anything_rests(&contact->verlet.list, &contact->schedule))
            contact->last_rest = world->time;
        else if (world->time >= contact->last_rest + contact->patience * step)
            return RUN_HANDOVER;
    }
    return RUN_ARRIVED;
}

const SolverOps contact_solver = {SOLVER_CONTACT, sizeof(ContactSolver), start_contact,
                                  walk_contact,   run_contact,           NULL,
                                  adapt_contact};
