#include "physics/contact/joint/rattle.h"

#include "physics/collide/active_set.h"
#include "physics/contact/constraint/contacts.h"
#include "physics/contact/impact/rest.h"
#include "physics/contact/joint/joints.h"

#include <assert.h>

enum { ROW_WORK = 4 };

static void load(ContactSolver *solver)
{
    Joints *joints = &solver->joints;
    for (uint32_t body = 1; body < joints->body_count; body++)
        joints->velocities[body] =
            (RowBody){.velocity = solver->twists[joints->bodies[body].slot].velocity,
                      .inverse_mass = 1 / joint_particle(solver, body)->mass};
}

/* Returns the energy that the balls gained. */
static double store(ContactSolver *solver)
{
    const Joints *joints = &solver->joints;
    double twice = 0;
    for (uint32_t body = 1; body < joints->body_count; body++) {
        Vec2 *own = &solver->twists[joints->bodies[body].slot].velocity;
        const Vec2 velocity = joints->velocities[body].velocity;
        twice += joint_particle(solver, body)->mass *
                 vec2_dot(vec2_sub(velocity, *own), vec2_add(velocity, *own));
        *own = velocity;
    }
    return twice / 2;
}

static bool is_in_solve(const Row *row)
{
    return row->high > 0;
}

static void solve(ContactSolver *solver, double tolerance)
{
    Joints *joints = &solver->joints;
    const unsigned turns = active_set_solve(&joints->factor, &joints->computed, joints->rows,
                                            joints->rigid_count, joints->velocities, tolerance);
    solver->work += (Work)turns * (ROW_WORK * joints->rigid_count + joints->factor.entry_count);
}

bool rattle_is_touched(const ContactSolver *solver)
{
    const Joints *joints = &solver->joints;
    for (const JointBody *body = joints->bodies; body < joints->bodies + joints->body_count; body++)
        if (body->held && slot_has_lasting_contacts(solver, body->slot))
            return true;
    return false;
}

/* By the rule for hit or rest: a string that would come taut too fast for that is left to snap. */
static bool is_slack(const ContactSolver *solver, const Joint *joint, const LinkSpan *span)
{
    if (joint->link.kind == LINK_ROD || joint->tension > 0)
        return false;
    const Particle *a = joint_particle(solver, joint->a);
    const double speed = vec2_dot(a->velocity, span->at_a) +
                         vec2_dot(joint_particle(solver, joint->b)->velocity, span->at_b);
    return joint->link.length - span->length > contacts_resting_rise(0) * a->radius ||
           (speed > 0 && !rest_holds_joint(solver, joint, speed));
}

/* The compliance stays as it is when the substep shortens, or that would pump energy in. */
static void set_give(ContactSolver *solver)
{
    Joints *joints = &solver->joints;
    const double square = solver->substep.length * solver->substep.length;
    if (joints->compliance == 0) {
        double mass = 0;
        for (uint32_t body = 1; body < joints->body_count; body++)
            mass += joints->bodies[body].held ? joint_particle(solver, body)->mass : 0;
        joints->compliance = LINK_GIVE * square / (2 * mass);
    }
    const double give = 2 * joints->compliance / square;
    joints->computed &= give < SUBSTEP_MARGIN * joints->factor.give;
    joints->factor.give = give;
}

/* Whether it takes energy: a string that is coming taut, or a link that is locked in line with
 * others, and so stretched. */
static bool yields(const Joint *joint, const LinkSpan *span)
{
    const double stretch = span->length / joint->link.length - 1;
    return joint->link.kind == LINK_STRING && stretch < -TOUCHING
               ? joint->tension > 0
               : fabs(stretch) > LINK_GIVE * TURN_A_SUBSTEP;
}

void rattle_begin(ContactSolver *solver, const World *world)
{
    Joints *joints = &solver->joints;
    set_give(solver);
    load(solver);
    for (uint32_t i = 0; i < joints->rigid_count; i++) {
        Joint *joint = &joints->joints[i];
        Row *row = &joints->rows[i];
        const LinkSpan span = joints_span(solver, world, joint, 0);
        const bool awake = joint_is_awake(solver, joint);
        joint->slack = awake && is_slack(solver, joint, &span);
        const bool counts = awake && !joint->slack;
        const RowState state = !counts                                              ? ROW_AT_LOW
                               : joint->link.kind == LINK_ROD || joint->tension > 0 ? ROW_FREE
                                                                                    : row->state;
        joints->dissipating |= counts && yields(joint, &span);
        joints->computed &= state == row->state;
        *row = (Row){.ends = {{joint->a, span.at_a, 0}, {joint->b, span.at_b, 0}},
                     .target = HUGE_VAL,
                     .low = counts && joint->link.kind == LINK_ROD ? -HUGE_VAL : 0,
                     .high = counts ? HUGE_VAL : 0,
                     .state = state};
        if (counts)
            row_add_impulse(row, joints->velocities, joint->tension * solver->substep.length);
    }
    store(solver);
}

static Vec2 end_of(const ContactSolver *solver, uint32_t body)
{
    const Particle *particle = joint_particle(solver, body);
    return vec2_add_scaled(particle->position,
                           vec2_add(particle->velocity, solver->joints.velocities[body].velocity),
                           solver->substep.length / 2);
}

/* Sets the targets for one step of Newton's method. Returns the worst misfit, over its tolerance.
 */
static double aim_rows(ContactSolver *solver, const World *world)
{
    Joints *joints = &solver->joints;
    const double rate = 1 / solver->substep.length;
    double worst = 0;
    for (uint32_t i = 0; i < joints->rigid_count; i++) {
        const Link *link = &joints->joints[i].link;
        Row *row = &joints->rows[i];
        if (!is_in_solve(row))
            continue;
        const Vec2 a = end_of(solver, row->ends[0].body);
        const Vec2 b = link->b == NO_BALL ? link->pivot : end_of(solver, row->ends[1].body);
        const double misfit = (link_length_between(link, &world->rules, a, b) - link->length) *
                                  (joints->joints[i].stop ? -1 : 1) -
                              joints->compliance * row->impulse * rate;
        const double tolerance =
            TOUCHING / 8 * link->length + LAW_ROUND_OFF * (fabs(a.x) + fabs(a.y));
        row->target = row_speed(row, joints->velocities) - 2 * misfit * rate;
        worst = greater(worst, (row->impulse > row->low ? fabs(misfit) : misfit) / tolerance);
    }
    return worst;
}

static double speed_tolerance(const ContactSolver *solver)
{
    return SPEED_ROUND_OFF * solver->scales.radius / solver->substep.length;
}

void rattle_aim(ContactSolver *solver, const World *world)
{
    Joints *joints = &solver->joints;
    load(solver);
    aim_rows(solver, world);
    solve(solver, speed_tolerance(solver));
    /* The matrix stays that of the start, so this converges only while the links turn little. */
    double worst = aim_rows(solver, world);
    double before = HUGE_VAL;
    while (worst > 1) {
        if (worst > before / 2) {
            if (worst * TOUCHING > TINY_FLIGHT)
                substep_limit(&solver->substep, solver->substep.length / SUBSTEP_MARGIN);
            break;
        }
        before = worst;
        solve(solver, speed_tolerance(solver));
        worst = aim_rows(solver, world);
    }
    store(solver);
    for (uint32_t body = 0; body < joints->body_count; body++)
        joints->bodies[body].pull = (Vec2){0, 0};
    for (uint32_t i = 0; i < joints->rigid_count; i++) {
        const Row *row = &joints->rows[i];
        joints->dissipating |= joints->joints[i].link.kind == LINK_STRING &&
                               joints->joints[i].tension == 0 && row->impulse > 0;
        for (const RowEnd *end = row->ends; end < row->ends + 2; end++) {
            Vec2 *pull = &joints->bodies[end->body].pull;
            *pull = vec2_add_scaled(*pull, end->direction,
                                    -row->impulse * joints->velocities[end->body].inverse_mass /
                                        solver->substep.length);
        }
    }
}

void rattle_turn(ContactSolver *solver, const World *world, double span)
{
    Joints *joints = &solver->joints;
    load(solver);
    for (uint32_t i = 0; i < joints->rigid_count; i++) {
        Joint *joint = &joints->joints[i];
        Row *row = &joints->rows[i];
        if (!is_in_solve(row))
            continue;
        const LinkSpan line = joints_span(solver, world, joint, 0);
        joint->tension = row->impulse / solver->substep.length;
        const double half = joint->tension * span / 2;
        row->impulse = 2 * half;
        row_add_impulse(row, joints->velocities, -half);
        row->ends[0].direction = line.at_a;
        row->ends[1].direction = line.at_b;
        row_add_impulse(row, joints->velocities, half);
        const bool taut = joint->link.kind == LINK_ROD || half > 0;
        row->target =
            taut ? 0 : greater(joint->link.length - line.length, 0) / solver->substep.length;
    }
    joints->computed = false;
    joints->work += store(solver);
}

void rattle_project(ContactSolver *solver)
{
    load(solver);
    solve(solver, speed_tolerance(solver));
    solver->joints.work += store(solver);
}

void rattle_end(ContactSolver *solver, World *world, double span)
{
    Joints *joints = &solver->joints;
    for (uint32_t i = 0; i < joints->rigid_count; i++) {
        Joint *joint = &joints->joints[i];
        const Row *row = &joints->rows[i];
        world->ledger.virial -=
            (joint_is_awake(solver, joint) && is_in_solve(row) ? row->impulse
                                                               : joint->tension * span) *
            joint->link.length;
        if (!is_in_solve(row))
            continue;
        assert(isfinite(row->impulse));
        joints->dissipating |=
            joint->link.kind == LINK_STRING && joint->tension == 0 && row->impulse > 0;
        /* The impulse of a short span is mostly correction, and tells little of the force. */
        if (span == solver->substep.length)
            joint->tension = joint->link.kind == LINK_ROD ? row->impulse / span
                                                          : greater(row->impulse / span, 0);
    }
    for (uint32_t i = 0; rules_wraps(&world->rules) && i < joints->count; i++)
        joints->joints[i].link.offset = joints_offset(solver, world, &joints->joints[i], 0);
}
