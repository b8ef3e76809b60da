#include "physics/contact/contact.h"

#include "base/memory.h"
#include "base/scalar.h"
#include "physics/contact/audit.h"
#include "physics/contact/motion.h"
#include "physics/contact/neighbors.h"
#include "physics/contact/strike.h"
#include "physics/contact/sweep.h"
#include "physics/model/grip.h"

#include <stdlib.h>

enum { SUBSTEP_WORK = 30, BATCH_WORK = 6 };
static const double TOLERATED_REBOUND = 2e-5; /* of the world's energy, in a step */
static const double LETTING_GO = 0.1;         /* of the pushes, for each such amount over */
static const double MOST_LET_GO = 0.5;

struct Contact {
    Schedule schedule;
    Neighbors neighbors;
    Motion motion;
    uint32_t count;
    double top_square;    /* (m/s)², of the fastest ball */
    double push_to_force; /* 1/s: turns the stored pushes into the next substep's, per second */
    bool surveyed;        /* false until the balls have been looked at since the last change */
    unsigned patience;
    double last_rest; /* s */
    Slot *suspects;   /* scratch */
    size_t suspects_capacity;
};

Contact *contact_new(const World *world, unsigned patience)
{
    Contact *contact = memory_zeroed(1, sizeof *contact);
    contact->count = world->count;
    contact->motion.free_velocities = memory_aligned(world->count, sizeof(Vec2));
    contact->motion.supported = memory_zeroed(world->count, 1);
    contact->patience = patience;
    contact->last_rest = world->time;
    return contact;
}

Contact *contact_copy(const Contact *contact)
{
    Contact *copy = memory_copy(contact, 1, sizeof *contact);
    copy->neighbors = neighbors_copy(&contact->neighbors);
    copy->motion.free_velocities = memory_aligned(contact->count, sizeof(Vec2));
    copy->motion.supported = memory_copy(contact->motion.supported, contact->count, 1);
    copy->suspects = NULL;
    return copy;
}

void contact_free(Contact *contact)
{
    if (!contact)
        return;
    neighbors_free(&contact->neighbors);
    free(contact->motion.free_velocities);
    free(contact->motion.supported);
    free(contact->suspects);
    free(contact);
}

size_t contact_bytes(const Contact *contact)
{
    return sizeof *contact + neighbors_bytes(&contact->neighbors) +
           contact->count * (sizeof(Vec2) + 1);
}

void contact_notice_change(Contact *contact)
{
    contact->surveyed = false;
}

static bool update_neighbors(Contact *contact, const World *world, double neared, Work *work,
                             Error *error)
{
    if (!neighbors_update(&contact->neighbors, world, &contact->schedule, neared,
                          sqrt(contact->top_square), work))
        return error_set(error, "at t=%g, too many balls lie on top of each other", world->time);
    contact->suspects = memory_reserve(contact->suspects, &contact->suspects_capacity,
                                       contact->neighbors.list.count * LANES, sizeof(Slot));
    return true;
}

static Work resolve_impacts(Contact *contact, World *world, Run *run, size_t suspects, double span)
{
    const StrikeRequest request = {
        world, &contact->neighbors.list, &contact->schedule, contact->motion.supported, run,
        span,  &contact->top_square};
    return strike_all(&request, contact->suspects, suspects);
}

/* Finds the contacts of a new or changed world, and bounces those that touch and approach. */
static bool survey(Contact *contact, World *world, Run *run, Work *work, Error *error)
{
    contact->top_square = 0;
    for (uint32_t i = 0; i < world->count; i++)
        contact->top_square = greater(contact->top_square, vec2_square(world->balls[i].velocity));
    schedule_reset(&contact->schedule, world);
    if (!schedule_prepare(&contact->schedule, world, sqrt(contact->top_square), error) ||
        !update_neighbors(contact, world, HUGE_VAL, work, error))
        return false;
    const size_t suspects = LANES_BEST(sweeps)->measure(
        &contact->neighbors.list, world, &contact->schedule, false, contact->suspects);
    *work += resolve_impacts(contact, world, run, suspects, 0);
    contact->surveyed = true;
    return true;
}

/* Resting contacts are springs, and would give back what a heavy blow has stored in them. While
 * they are putting energy into the world, their pushes are let go. */
static double share_to_keep(const World *world, double power)
{
    const double energy = fabs(world->ledger.start) + fabs(world->ledger.added);
    const double excess = power * rules_step(&world->rules) / (TOLERATED_REBOUND * energy) - 1;
    /* In proportion, or the letting go would itself keep a pile shaking. */
    return 1 - clamp(LETTING_GO * excess, 0, MOST_LET_GO);
}

static bool take_substep(Contact *contact, World *world, Run *run, Work *work, Error *error)
{
    Schedule *schedule = &contact->schedule;
    BatchList *list = &contact->neighbors.list;
    const Sweeps *sweeps = LANES_BEST(sweeps);
    if (!schedule_prepare(schedule, world, sqrt(contact->top_square), error))
        return false;
    const double substep = schedule->substep;

    grip_pull(world, substep);
    motion_fall(&contact->motion, world, substep);
    sweeps->warm_start(list, world, substep * contact->push_to_force);
    sweeps->push_out(list, world, schedule);

    const double neared = motion_move(&contact->motion, world, substep, contact->neighbors.anchors);
    schedule_tick(schedule, world);
    if (!update_neighbors(contact, world, neared, work, error))
        return false;

    const size_t suspects = sweeps->measure(list, world, schedule, true, contact->suspects);
    const Settlement settlement = motion_settle_up(&contact->motion, world, substep);
    contact->top_square = settlement.top_square;
    contact->push_to_force = share_to_keep(world, settlement.work / substep) / substep;
    *work += resolve_impacts(contact, world, run, suspects, substep);
    audit_enter_impulses(list, world);
    audit_keep_in_box(list, world);

    if (schedule->substeps_left == 0)
        schedule_weigh(schedule, audit_deepest_overlap(list, world, schedule),
                       sqrt(contact->top_square));

    *work += SUBSTEP_WORK + world->count + BATCH_WORK * list->count;
    return true;
}

RunResult contact_run(Contact *contact, World *world, Run *run, Odometer *odometer, Error *error)
{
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
            audit_anything_rests(&contact->neighbors.list, &contact->schedule))
            contact->last_rest = world->time;
        else if (world->time >= contact->last_rest + contact->patience * step)
            return RUN_HANDOVER;
    }
    return RUN_ARRIVED;
}
