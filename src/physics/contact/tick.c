#include "physics/contact/tick.h"

#include "base/memory.h"
#include "base/scalar.h"
#include "physics/collide/pocket.h"
#include "physics/contact/drag.h"
#include "physics/contact/load.h"
#include "physics/contact/pressure.h"
#include "physics/contact/rattle.h"
#include "physics/contact/regroup.h"
#include "physics/contact/specks.h"
#include "physics/contact/sticking.h"
#include "physics/contact/surfaces.h"
#include "physics/contact/sweep.h"
#include "physics/contact/turning.h"
#include "physics/model/effort.h"
#include "physics/model/grip.h"

enum { SUBSTEP_WORK = 30, BATCH_WORK = 6, SKIP_WORK = 4 };
static const double CLUSTER_SHARE = 0.03;     /* of the work, for plastic impacts of clusters */
static const double TOLERATED_REBOUND = 2e-5; /* of the world's energy, in a tempo */
static const double LETTING_GO = 0.1;         /* of the impulses, for each such amount over */
static const double MOST_LET_GO = 0.5;

/* Of the balls, and of the sides that may drive them. */
static double top_speed(const ContactSolver *contact, const World *world)
{
    double sides = 0;
    for (Side side = SIDE_LEFT; world->apparatus.has_sides && side < SIDE_NONE; side++)
        if (isfinite(apparatus_stroke(&world->apparatus, side, world->time).until))
            sides = greater(sides, drive_top_speed(&world->apparatus.sides[side].drive));
    return greater(sqrt(contact->impacts.top_square), 2 * sides);
}

static bool update_neighbors(ContactSolver *contact, World *world, double neared, Work *work,
                             Error *error)
{
    if (!verlet_update(&contact->verlet, world, &contact->schedule, neared,
                       top_speed(contact, world), work))
        return error_set(error, "at t=%g, too many balls lie on top of each other", world->time);
    contact->suspects = memory_reserve(contact->suspects, &contact->suspects_capacity,
                                       contact->verlet.list.count * LANES, sizeof(Slot));
    if (world->apparatus.used)
        surfaces_place(&contact->verlet.list, world);
    return true;
}

static Substep substep_of(ContactSolver *contact, World *world, double span)
{
    return (Substep){world,
                     &contact->verlet.list,
                     &contact->schedule,
                     contact->motion.supported,
                     &contact->linkage,
                     span};
}

static Work resolve_impacts(ContactSolver *contact, World *world, Run *run, size_t suspects,
                            double span)
{
    const Substep substep = substep_of(contact, world, span);
    const uint64_t hits = ledger_hits(&world->ledger);
    const Work work =
        impacts_resolve(&substep, contact->suspects, suspects, run, &contact->impacts);
    contact->linkage.jolted = ledger_hits(&world->ledger) > hits;
    return work + (contact->linkage.jolted || span == 0
                       ? rattle_jerk(&contact->linkage, world, &contact->schedule)
                       : 0);
}

static void plan_for_links(ContactSolver *contact, const World *world)
{
    contact->schedule.link_substep =
        linkage_longest_substep(&contact->linkage, world, &contact->schedule.hardest_link);
}

/* Takes out the balls that have been in a pocket in the last `span` seconds. */
static void empty_pockets(ContactSolver *contact, World *world, double span)
{
    const PartList *pockets = &world->apparatus.lists[THING_POCKET];
    const double reach =
        world->rules.boundary == BOUNDARY_PERIODIC
            ? HUGE_VAL
            : (sqrt(contact->impacts.top_square) + world->rules.gravity * span) * span;
    for (uint32_t pocket = 0; pocket < pockets->count; pocket++) {
        const Bounds bounds = region_bounds(&pockets->parts[pocket].region);
        for (uint32_t i = 0; i < world->count; i++) {
            Ball ball = world->balls[i];
            if (!bounds_meet(bounds, bounds_around(ball.position, reach)) ||
                world_is_vacant(world, i))
                continue;
            const double gravity = contact->motion.supported[i] ? 0 : world->rules.gravity;
            ball_fly(&ball, gravity, -span);
            const Flight flight = flight_of(&ball, gravity);
            if (isfinite(pocket_next(world, &flight, span).delay))
                pocket_take(world, pocket, i, &world->balls[i], world_spin(world, i));
        }
    }
}

/* The last part of a tick: some balls may stick together, go into a pocket, sleep or wake. */
static void finish_tick(ContactSolver *contact, World *world, Run *run, size_t suspects,
                        double span)
{
    const Substep substep = substep_of(contact, world, span);
    if (world->rules.stick)
        sticking_join(&substep, contact->suspects, suspects, run);
    empty_pockets(contact, world, span);
    if (world->vacancies > 0 ||
        sleep_review(&contact->sleep, world, &contact->verlet.list, &contact->schedule,
                     sqrt(contact->impacts.top_square), span > 0 ? contact->impulse_to_force : 0))
        regroup_in_run(contact, world);
}

/* Finds the contacts of a new or changed world, and bounces those that touch and approach. */
static bool survey(ContactSolver *contact, World *world, Run *run, Work *work, Error *error)
{
    contact->impacts.top_square = 0;
    for (uint32_t i = 0; i < world->count; i++)
        contact->impacts.top_square =
            greater(contact->impacts.top_square, vec2_square(world->balls[i].velocity));
    schedule_reset(&contact->schedule, world, contact->sleep.asleep);
    linkage_survey(&contact->linkage, world);
    plan_for_links(contact, world);
    if (!schedule_prepare(&contact->schedule, world, top_speed(contact, world), run->deadline,
                          error) ||
        !update_neighbors(contact, world, HUGE_VAL, work, error))
        return false;
    sleep_restore(&contact->sleep, &contact->verlet.list, contact->impulse_to_force);
    const Measurement measured = LANES_BEST(sweeps)->measure(
        &contact->verlet.list, world, &contact->schedule, 0, false, contact->suspects);
    *work += resolve_impacts(contact, world, run, measured.suspects, 0);
    const double overlap = world->rules.stick ? 0
                                              : load_overlap(&contact->verlet.list, world,
                                                             &contact->schedule, measured.extremes);
    schedule_keep_overlap(&contact->schedule, overlap > OVERLAP_BOUND / 2 ? overlap : 0);
    contact->surveyed = true;
    finish_tick(contact, world, run, measured.suspects, 0);
    return true;
}

/* Resting contacts are springs, and would give back what a heavy hit has stored in them. While
 * they are putting energy into the world, their impulses are let go. */
static double share_to_keep(const World *world, double work_a_tempo)
{
    const Ledger *ledger = &world->ledger;
    /* With no load to bear, even the little that a cooled gas has left must be safe. */
    const double energy =
        world->rules.gravity == 0 && !world->apparatus.has_sides && world->grip.ball == NO_BALL
            ? fabs(ledger_energy(ledger))
            : fabs(ledger->start) + fabs(ledger->added);
    const double excess = work_a_tempo / (TOLERATED_REBOUND * energy) - 1;
    /* In proportion, or the letting go would itself keep a pile shaking. */
    return 1 - clamp(LETTING_GO * excess, 0, MOST_LET_GO);
}

/* Enters the energy that resting contacts took as lost. Any that they made is left to the drift. */
static void book_work(ContactSolver *contact, World *world, double work)
{
    const double balance = contact->unbooked + work + contact->impacts.support_work;
    contact->impacts.support_work = 0;
    contact->unbooked = greater(balance, 0);
    ledger_lose(&world->ledger, contact->unbooked - balance, world->time);
}

/* The first half of a substep: the velocities to move at. Returns whether a linked ball rests. */
static bool accelerate(ContactSolver *contact, World *world, Work *work)
{
    const Schedule *schedule = &contact->schedule;
    BatchList *list = &contact->verlet.list;
    Linkage *linkage = &contact->linkage;
    const double scale = schedule->substep * contact->impulse_to_force;
    const bool borne = rattle_find_borne(linkage, list);
    linkage_kick(linkage, world, schedule->substep / 2);
    LANES_BEST(motion)->fall(&contact->motion, world, schedule->substep);
    LANES_BEST(sweeps)->warm_start(list, world, scale);
    drag_warm_start(list, world, scale);
    if (linkage->rigid_count > 0)
        *work += rattle_aim(linkage, world, schedule, false);
    LANES_BEST(sweeps)->push_out(list, world, schedule);
    drag_solve(list, world);
    if (linkage->rigid_count > 0 && borne)
        *work += rattle_aim(linkage, world, schedule, true);
    return borne;
}

/* Returns the work done on the linked balls since their energy was `before`. Unless something has
 * `disturbed` them, a change is only the error of the substep, which is left to the drift. */
static double finish_links(ContactSolver *contact, World *world, double before, bool disturbed,
                           Work *work)
{
    Linkage *linkage = &contact->linkage;
    if (linkage->count == 0)
        return 0;
    if (linkage->rigid_count > 0)
        *work += rattle_project(linkage, world, &contact->schedule, &disturbed);
    for (uint32_t body = 1; body < linkage->body_count; body++)
        motion_leave_out(&contact->motion, world, linkage->bodies[body].ball);
    plan_for_links(contact, world);
    return disturbed || (linkage->jolted && linkage->rigid_count > 0) || world->grip.ball != NO_BALL
               ? linkage_energy(linkage, world) - before
               : 0;
}

static bool take_substep(ContactSolver *contact, World *world, Run *run, Work *work, Error *error)
{
    Schedule *schedule = &contact->schedule;
    BatchList *list = &contact->verlet.list;
    const MotionPasses *motion = LANES_BEST(motion);
    const double speed = greater(top_speed(contact, world), specks_speed(list, world, schedule));
    if (!schedule_prepare(schedule, world, speed, run->deadline, error))
        return false;
    const double substep = schedule->substep;
    const Rules former = world->rules;

    const double lag_work = world->apparatus.used ? surfaces_aim(list, world, substep) : 0;
    if (world->rules.deceleration > 0)
        turning_decelerate(world, substep);
    grip_pull(world, substep);
    const double spin_before = world->spins ? turning_energy(world) : 0;
    const double linked_before = linkage_energy(&contact->linkage, world);
    const bool borne = accelerate(contact, world, work);

    const double neared = motion->move(&contact->motion, world, substep, contact->verlet.anchors);
    rattle_follow(&contact->linkage, world, contact->motion.supported, substep);
    linkage_kick(&contact->linkage, world, substep / 2);
    schedule_tick(schedule, world);
    if (!update_neighbors(contact, world, neared, work, error))
        return false;

    const Measurement measured = LANES_BEST(sweeps)->measure(
        list, world, schedule, contact->impacts.top_square, true, contact->suspects);
    drag_solve(list, world);
    const double link_work = finish_links(contact, world, linked_before, borne, work);
    const ContactWork done = motion->work(&contact->motion, world, substep);
    contact->impacts.top_square = done.top_square;
    const double spin_work = world->spins ? turning_advance(world, substep) - spin_before : 0;
    const double net_work = done.work + spin_work + link_work + lag_work -
                            pressure_enter(list, world, former.insets, substep);
    /* A sliver before a deadline must not have its impulses blown up. */
    contact->impulse_to_force = share_to_keep(world, net_work / substep * schedule->tempo) /
                                greater(substep, schedule->longest / 4);
    *work += resolve_impacts(contact, world, run, measured.suspects, substep);
    book_work(contact, world, net_work);
    load_keep_in_box(list, world);
    load_follow(list, world, schedule, measured.extremes);

    const Work sweeping = SUBSTEP_WORK + world->count + BATCH_WORK * list->count;
    contact->impacts.cluster_budget =
        lesser(contact->impacts.cluster_budget + CLUSTER_SHARE * (double)sweeping, CLUSTER_SAVINGS);
    *work += sweeping;
    finish_tick(contact, world, run, measured.suspects, substep);
    return true;
}

/* Balls that have stuck are looked at again at once, so that none is seen overlapping another. */
bool tick_take(ContactSolver *contact, World *world, Run *run, Work *work, Error *error)
{
    const double start = world->time;
    const double sleepers_force = contact->sleep.dormant.side_force;
    bool good = true;
    if (contact->surveyed && world->count == 0 && contact->sleep.asleep > 0) {
        schedule_skip(&contact->schedule, world, run->deadline);
        *work += SKIP_WORK;
    } else {
        good = (contact->surveyed ? take_substep : survey)(contact, world, run, work, error);
    }
    while (good && world->rules.stick && !contact->surveyed)
        good = survey(contact, world, run, work, error);
    if (sleepers_force > 0)
        effort_bear(world, SIDE_FLOOR, sleepers_force * (world->time - start), world->time);
    return good;
}
