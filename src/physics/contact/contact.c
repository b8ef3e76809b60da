#include "physics/contact/contact.h"

#include "physics/contact/regroup.h"
#include "physics/contact/tick.h"
#include "physics/model/effort.h"

static const double RESTING_OVERLAP = 1e-9; /* of the smallest radius */

static void start_contact(void *state, World *world, unsigned patience)
{
    ContactSolver *contact = state;
    regroup_whole(contact, world);
    contact->patience = patience;
    contact->impacts.cluster_budget = CLUSTER_SAVINGS;
    contact->last_rest = world->time;
}

static void walk_contact(void *state, Walk *walk)
{
    ContactSolver *contact = state;
    verlet_walk(&contact->verlet, walk);
    linkage_walk(&contact->linkage, walk);
    sleep_walk(&contact->sleep, walk);
    WALK_PART(walk, contact->motion.free_velocities, 0, motion_groups(contact->verlet.balls));
    WALK_ARRAY(walk, contact->motion.supported, (size_t)contact->verlet.balls + LANES);
    contact->suspects = walk_scratch(walk, contact->suspects, &contact->suspects_capacity);
}

/* The impulses that hold up a pile are kept. */
static bool adapt_contact(void *state, World *world, Change change)
{
    ContactSolver *contact = state;
    if (change == CHANGE_MATERIAL || change == CHANGE_MOTION)
        sleep_wake_all(&contact->sleep);
    if (change >= CHANGE_BALLS ||
        (change == CHANGE_MATERIAL && (world->spins || contact->sleep.asleep > 0)))
        regroup_whole(contact, world);
    return true;
}

static void relabel_contact(void *state, const World *world)
{
    Sleep *sleep = &((ContactSolver *)state)->sleep;
    for (uint32_t i = 0; sleep->asleep > 0 && i < sleep->other.count; i++)
        sleep->other.tags[i] = world->tags[sleep->wakers[i].index];
}

static void read_contact(void *state, World *world)
{
    sleep_read(&((const ContactSolver *)state)->sleep, world);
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

static RunResult take_ticks(ContactSolver *contact, World *world, Run *run, Odometer *odometer,
                            Error *error)
{
    const double step = rules_step(&world->rules);
    while (!run_has_arrived(run, odometer, world->time, step)) {
        if (run_must_pause(run, odometer))
            return RUN_PAUSED;
        const unsigned waiting = effort_waiting(world);
        if (!tick_take(contact, world, run, &odometer->work, error))
            return RUN_FAILED;
        odometer->ticks++;
        if (effort_waiting(world) != waiting) {
            contact->surveyed = false;
            return RUN_STALLED;
        }
        if (contact->patience == 0)
            continue;
        if (world->grip.ball != NO_BALL || world_has_links(world) || contact->sleep.asleep > 0 ||
            anything_rests(&contact->verlet.list, &contact->schedule))
            contact->last_rest = world->time;
        else if (world->time >= contact->last_rest + contact->patience * contact->schedule.tempo)
            return RUN_HANDOVER;
    }
    return RUN_ARRIVED;
}

static RunResult run_contact(void *state, World *world, Run *run, Odometer *odometer, Error *error)
{
    ContactSolver *contact = state;
    sleep_swap(&contact->sleep, world);
    const RunResult result = take_ticks(contact, world, run, odometer, error);
    sleep_swap(&contact->sleep, world);
    return result;
}

const SolverOps contact_solver = {SOLVER_CONTACT, sizeof(ContactSolver), start_contact,
                                  walk_contact,   run_contact,           read_contact,
                                  adapt_contact,  relabel_contact};
