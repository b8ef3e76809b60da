#include "physics/contact/substep.h"

#include "physics/collide/approach.h"
#include "physics/contact/applied.h"
#include "physics/contact/constraint/contacts.h"
#include "physics/contact/constraint/surfaces.h"
#include "physics/contact/joint/joints.h"
#include "physics/model/mouse_joint.h"
#include "physics/model/scales.h"

static double strongest_field(const ContactSolver *solver, const World *world)
{
    double sides = 0;
    for (Side side = SIDE_LEFT; solver->moving_sides >> side; side++)
        sides = greater(sides, vec2_length(solver->particles[side].field));
    return solver_gravity(solver, world) + world->rules.deceleration + sides;
}

static double falling_limit(const ContactSolver *solver, const World *world)
{
    return CALM_SUBSTEP *
           scales_falling_time(solver->scales.radius, strongest_field(solver, world));
}

static double flying_limit(const ContactSolver *solver, const World *world)
{
    double speed = solver->substep.typical_speed;
    for (Side side = SIDE_LEFT; solver->moving_sides >> side; side++)
        speed = greater(speed, vec2_length(solver->particles[side].velocity));
    const double limit = FLIGHT_A_SUBSTEP * solver->scales.radius / speed;
    return solver->hand.slot == NO_INDEX ? limit
                                         : lesser(limit, TURN_A_SUBSTEP * world->mouse_joint.lag);
}

double substep_calm(const ContactSolver *solver, const World *world)
{
    const double falling = falling_limit(solver, world);
    return isfinite(falling) ? falling : solver->substep.lasting;
}

/* Whether the balls are so slow that they may be coming to rest. */
static bool is_settling(const ContactSolver *solver, const World *world)
{
    const double speed = solver->substep.typical_speed;
    return speed * speed < 2 * solver_weight(solver, world) / solver->scales.mass * SHORT_FLIGHT *
                               solver->scales.radius;
}

static double wanted_give(const ContactSolver *solver, const World *world)
{
    return is_settling(solver, world) ? RESTING_OVERLAP / SUBSTEP_MARGIN : MOST_OVERLAP / 2;
}

/* In radii, the most that any contact would give at the lasting length. */
static double lasting_give(const Substep *substep)
{
    const double stretch = substep->lasting / substep_as_plain(substep);
    return substep->most_give * stretch * stretch;
}

/* It follows the loads by degrees, so that a pile neither heaves nor is pumped like a swing. A load
 * greater than the weight of all the balls comes of having no room, and stiffening would only raise
 * it. */
static double lasting_length(const ContactSolver *solver, const World *world)
{
    const Scales *scales = &solver->scales;
    const Substep *substep = &solver->substep;
    const double strongest = solver_weight(solver, world) / scales->lightest;
    const double least = sqrt(RESTING_OVERLAP * scales->smallest_radius / (2 * strongest));
    const double excess = lasting_give(substep) / wanted_give(solver, world);
    const double pace = substep->easing / EASING;
    if (excess > 1 && substep->lasting > least)
        return substep->lasting / (1 + STIFFENING * pace);
    return excess * SUBSTEP_MARGIN < 1 ? substep->lasting * (1 + SOFTENING * pace)
                                       : substep->lasting;
}

/* What the links and the forces allow half way through the next. If the length goes by that alone,
 * up as well as down, the run is the same backwards as forwards, and so its energy does not drift.
 */
static double linked_length(ContactSolver *solver, const World *world)
{
    Substep *substep = &solver->substep;
    const double former = substep->linked;
    const double linked = joints_longest_substep(solver, world, &substep->hardest_link);
    const double now = substep->linked = lesser(linked, applied_longest_substep(solver, world));
    if (now < linked)
        substep->hardest_link = 0;
    return now < former * SUBSTEP_MARGIN && former < now * SUBSTEP_MARGIN ? now * sqrt(now / former)
                                                                          : now;
}

/* Sets what the contacts allow of a plain substep, which is `steady` at most. */
static void follow_loads(ContactSolver *solver, const World *world, double steady, double limit)
{
    Substep *substep = &solver->substep;
    substep->lasting = lesser(lasting_length(solver, world), steady);
    if (limit < substep->pressed)
        substep->pressed = limit / SUBSTEP_MARGIN;
    else if (limit > SUBSTEP_MARGIN * SUBSTEP_MARGIN * substep->pressed)
        substep->pressed *= SUBSTEP_GROWTH;
    substep->pressed = lesser(substep->pressed, substep->lasting);
}

/* More sweeps cost less than more substeps, but they make up only for give. Under an impact or a
 * side that moves, the load is still growing, and contacts would sink deeper. */
static bool has_room_for_thorough(const ContactSolver *solver, double longest)
{
    const Substep *substep = &solver->substep;
    const double length = THOROUGH_LENGTH * substep->pressed;
    return substep->pressed == substep->lasting && !solver->moving_sides && length <= longest &&
           length * SUBSTEP_MARGIN * SUBSTEP_MARGIN < substep->limit;
}

void substep_choose(ContactSolver *solver, const World *world)
{
    Substep *substep = &solver->substep;
    const double linked = linked_length(solver, world);
    const double limit = lesser(substep->limit, substep->give_limit);
    const bool soft = lasting_give(substep) > SOFT_GIVE;
    /* Flights are exact however long it is. Only lasting contacts and the hand need it to follow
     * them. */
    const bool orbiting = solver->graph.count == 0 && solver->hand.slot == NO_INDEX &&
                          world->apparatus.attractor_count > 0;
    const double flying = orbiting ? linked : flying_limit(solver, world);
    const double steady = lesser(falling_limit(solver, world), flying);
    if (substep->first || (orbiting && isinf(limit))) {
        const double longest = lesser(steady, limit);
        substep->pressed = substep->lasting = isfinite(longest)  ? longest
                                              : isfinite(linked) ? linked
                                                                 : TIMELESS_SUBSTEP;
    } else {
        follow_loads(solver, world, steady, limit);
    }
    substep->thorough = soft && has_room_for_thorough(solver, lesser(flying, linked));
    substep->length =
        substep->thorough ? THOROUGH_LENGTH * substep->pressed : lesser(substep->pressed, linked);
    /* Any more in one substep would undamp the sway. */
    substep->easing = lesser(EASING * substep->length / substep_calm(solver, world), EASING);
    substep->unloaded_length = lesser(steady, linked);
    if (steady < linked)
        substep->hardest_link = 0;
    substep->limit = substep->give_limit = HUGE_VAL;
    substep->most_give = 0;
    substep->first = false;
}

/* In radii, for a contact that has this share of the tolerance left. */
static double allowed_give(double room)
{
    return RESTING_OVERLAP * SUBSTEP_MARGIN + MOST_OVERLAP / 2 * room;
}

void substep_watch(const ContactSolver *solver, const World *world, Sweep *sweep)
{
    const double longer = SUBSTEP_MARGIN * SUBSTEP_MARGIN;
    sweep->sinking_time = 4 * longer * sweep->substep;
    sweep->urgent_give = allowed_give(0.5) / (longer * longer);
    sweep->ruling_give = wanted_give(solver, world) / SUBSTEP_MARGIN / sweep->lasting_scale;
    sweep->notable_give = SOFT_GIVE / sweep->lasting_scale;
    sweep->notable_overlap = MOST_OVERLAP / 2;
}

/* The share of the tolerated overlap that is left. An overlap that a scene came with may be past
 * it. */
static double room_left(double gap, double radius)
{
    return greater(1 + gap / (MOST_OVERLAP * radius), LEAST_ROOM);
}

/* kg, the most that a contact may have to stop. A load greater than the weight of all the balls
 * may be that of a driven side, which does not wait until it has done the work of stopping them. */
static double mass_behind(const ContactSolver *solver, const World *world, const Neighbor *neighbor)
{
    const bool driven = (solver->moving_sides & ~world->apparatus.free_sides) != 0 &&
                        contacts_load(solver, neighbor).normal > solver_weight(solver, world);
    return driven ? solver->scales.mass : solver->scales.heaviest;
}

/* In radii a substep. Any contact may go a quarter of the way to half of the tolerance, as a light
 * ball that rattles does. Past that it may be stopping a mass n times its own, which takes the root
 * of n substeps. */
static double most_sinking(const ContactSolver *solver, const World *world,
                           const Neighbor *neighbor, double room)
{
    const double lighter =
        lesser(solver->particles[neighbor->a].mass, solver->particles[neighbor->b].mass);
    return MOST_OVERLAP *
           greater((room - 0.5) / 4, room * sqrt(lighter / mass_behind(solver, world, neighbor)));
}

void substep_heed(ContactSolver *solver, World *world, const Remark *remark)
{
    Substep *substep = &solver->substep;
    const Neighbor *neighbor = &solver->neighbors[remark->neighbor];
    const ContactLane at = batch_lane_of(&solver->graph, neighbor);
    const Batch *batch = at.batch;
    const unsigned lane = at.lane;
    const double radius = batch->radius[lane];
    const double room = room_left(batch->gap[lane], radius);
    ledger_note_overlap(&world->ledger, -batch->gap[lane] / radius);
    if (remark->sinking > 0)
        substep_limit(substep,
                      most_sinking(solver, world, neighbor, room) * radius / remark->sinking);
    if (batch->normal_impulse[lane] == 0)
        return;
    /* Near the tolerance, a longer substep would let it sink past that. */
    if (room < 0.25 && remark->sinking > 0)
        substep_limit(substep, substep->pressed);
    const double give = contacts_give(solver, at) / radius;
    substep->give_limit =
        lesser(substep_as_plain(substep) * sqrt(allowed_give(room) / give), substep->give_limit);
    /* Stiffening would not ease a wedge, but only raise its load. */
    if (!surfaces_is_wedge(solver, neighbor))
        substep->most_give = greater(substep->most_give, give);
}

void substep_allow_for(ContactSolver *solver, const Neighbor *neighbor, const Encounter *encounter)
{
    Substep *substep = &solver->substep;
    const Vec2 relative = vec2_sub(solver->particles[neighbor->a].acceleration,
                                   solver->particles[neighbor->b].acceleration);
    const double depth =
        room_left(encounter->touch.gap, encounter->radius) * MOST_OVERLAP / 2 * encounter->radius;
    const double time = approach_time_to_cover(depth, greater(encounter->approach, 0),
                                               vec2_dot(relative, encounter->touch.normal));
    substep_limit(substep, time);
    if (time < substep->end - substep->now)
        substep->end = substep->now;
}
