#include "physics/contact/applied.h"

#include "physics/contact/joint/joints.h"
#include "physics/contact/particles.h"
#include "physics/model/mouse_joint.h"
#include "physics/model/slowing.h"

static void add_field(ContactSolver *solver, uint32_t slot, Vec2 field, double span)
{
    Particle *particle = &solver->particles[slot];
    particle->field = vec2_add(particle->field, field);
    particle->velocity = vec2_add_scaled(particle->velocity, field, span / 2);
    solver->twists[slot].velocity = particle->velocity;
}

static void reset_field(ContactSolver *solver, const World *world, uint32_t slot, double span)
{
    const Vec2 field = solver_field_at(solver, world, solver->particles[slot].position);
    add_field(solver, slot, vec2_sub(field, solver->particles[slot].field), span);
    solver->particles[slot].field = field;
}

static void add_spring(ContactSolver *solver, World *world, const Joint *joint, double span)
{
    const JointBody *bodies = solver->joints.bodies;
    const uint32_t a = bodies[joint->a].slot;
    const uint32_t b = bodies[joint->b].slot;
    const LinkSpan line = joints_span(solver, world, joint, 0);
    const double tension = link_tension(&joint->link, line.length);
    solver->scales.tension += fabs(tension);
    world->ledger.virial -= tension * line.length * span;
    if (!slot_is_awake(solver, a))
        return;
    add_field(solver, a, vec2_scale(line.at_a, -tension / solver->particles[a].mass), span);
    if (joint->b != 0)
        add_field(solver, b, vec2_scale(line.at_b, -tension / solver->particles[b].mass), span);
}

void applied_update_fields(ContactSolver *solver, World *world, double span)
{
    const Joints *joints = &solver->joints;
    if (world->apparatus.attractor_count > 0) {
        FOR_EACH_AWAKE (slot, solver)
            reset_field(solver, world, slot, span);
    } else if (joints->count > joints->rigid_count) {
        for (uint32_t body = 1; body < joints->body_count; body++)
            if (slot_is_awake(solver, joints->bodies[body].slot))
                reset_field(solver, world, joints->bodies[body].slot, span);
    }
    solver->scales.tension = 0;
    for (uint32_t i = joints->rigid_count; i < joints->count; i++)
        add_spring(solver, world, &joints->joints[i], span);
}

static bool resists(const World *world)
{
    return world->rules.deceleration > 0 || world_has_drag(world);
}

/* By all forces but cloth and drag, as they last were. */
static Vec2 driving_acceleration(const ContactSolver *solver, uint32_t slot)
{
    return vec2_sub(solver->particles[slot].acceleration, solver->infos[slot].resistance.linear);
}

/* The mean acceleration by cloth and drag, from now until the substep ends. */
static Resistance resistance_of(const ContactSolver *solver, const World *world, uint32_t slot)
{
    const Particle *particle = &solver->particles[slot];
    const double duration = solver->substep.length - solver->substep.now;
    const BallRecord now = particles_now(solver, slot);
    const Drag drag = world_drag(world, solver->infos[slot].index);
    BallRecord after = now;
    Vec2 by_drag = {0, 0};
    if (drag_acts(drag)) {
        const Vec2 driving = driving_acceleration(solver, slot);
        by_drag = vec2_sub(drag_step(drag, particle->mass, now.ball.velocity, driving, duration),
                           vec2_add_scaled(now.ball.velocity, driving, duration));
    }
    /* Cloth acts on what the field and the drag leave, so that it never turns a ball back. */
    const Vec2 unslowed = after.ball.velocity =
        vec2_add(vec2_add_scaled(now.ball.velocity, particle->field, duration), by_drag);
    if (world->rules.deceleration > 0) {
        slowing_fly(&after.ball, world->rules.deceleration, duration);
        slowing_turn(&after.spin, particle->radius, world->rules.deceleration, duration);
    }
    return (Resistance){
        vec2_scale(vec2_add(by_drag, vec2_sub(after.ball.velocity, unslowed)), 1 / duration),
        (after.spin.rate - now.spin.rate) / duration};
}

static void resist(ContactSolver *solver, const World *world, uint32_t slot)
{
    const double length = solver->substep.length;
    const Resistance resistance = solver->infos[slot].resistance =
        resistance_of(solver, world, slot);
    Twist *twist = &solver->twists[slot];
    twist->velocity = vec2_add_scaled(twist->velocity, resistance.linear, length);
    twist->spin += resistance.angular * length;
}

/* Drag must be followed closely only while the ball is far from its terminal velocity. */
static double longest_for_drag(const ContactSolver *solver, const World *world, uint32_t slot)
{
    const Ball ball = particle_ball(&solver->particles[slot], solver->substep.now);
    const Drag drag = world_drag(world, solver->infos[slot].index);
    const Vec2 driving = driving_acceleration(solver, slot);
    const double rate =
        (drag.linear + 2 * drag.quadratic * vec2_length(ball.velocity)) / ball.mass +
        sqrt(drag.quadratic * vec2_length(driving) / ball.mass);
    const double unsettled =
        vec2_length(vec2_add_scaled(driving, drag_force(drag, ball.velocity), 1 / ball.mass)) /
        rate;
    return rate > 0 ? greater(TURN_A_SUBSTEP / rate, TINY_FLIGHT * ball.radius / unsettled)
                    : HUGE_VAL;
}

void applied_follow(ContactSolver *solver, const World *world, uint32_t slot)
{
    Substep *substep = &solver->substep;
    if (!resists(world) || !substep->open || substep->now >= substep->length)
        return;
    if (longest_for_drag(solver, world, slot) * SHAKE_A_SUBSTEP <
        (substep->end - substep->now) * TURN_A_SUBSTEP)
        substep->end = substep->now;
    const Particle *particle = &solver->particles[slot];
    const Resistance old = solver->infos[slot].resistance;
    const Resistance resistance = solver->infos[slot].resistance =
        resistance_of(solver, world, slot);
    particles_add_force(solver, slot,
                        vec2_scale(vec2_sub(resistance.linear, old.linear), particle->mass),
                        (resistance.angular - old.angular) * particle->moment);
}

double applied_longest_substep(const ContactSolver *solver, const World *world)
{
    const Apparatus *apparatus = &world->apparatus;
    double longest = HUGE_VAL;
    if (world_has_drag(world))
        FOR_EACH_AWAKE (slot, solver)
            longest = lesser(longest, longest_for_drag(solver, world, slot));
    double fastest = 0; /* (rad/s)², of a ball round a peg, or of its fall towards it */
    for (const Attractor *peg = apparatus->attractors;
         peg < apparatus->attractors + apparatus->attractor_count; peg++) {
        FOR_EACH_AWAKE (slot, solver) {
            const Particle *particle = &solver->particles[slot];
            const double square = vec2_square(vec2_sub(particle->position, peg->centre));
            fastest = greater(fastest, (vec2_square(particle->velocity) +
                                        2 * fabs(peg->strength) / sqrt(square)) /
                                           square);
        }
    }
    return lesser(longest, TURN_A_SUBSTEP / sqrt(fastest));
}

static void pull_by_hand(ContactSolver *solver, const World *world)
{
    Hand *hand = &solver->hand;
    Ball ball = particle_ball(&solver->particles[hand->slot], 0);
    ball.position = rules_wrap(&world->rules, ball.position);
    const Vec2 change =
        grip_change(world, solver->infos[hand->slot].index, &ball, solver->substep.length);
    Twist *twist = &solver->twists[hand->slot];
    twist->velocity = vec2_add(twist->velocity, change);
    hand->start = ball.position;
    hand->pull = vec2_scale(change, 1 / solver->substep.length);
}

void applied_kick(ContactSolver *solver, const World *world)
{
    if (resists(world))
        FOR_EACH_AWAKE (slot, solver)
            resist(solver, world, slot);
    if (solver->hand.slot != NO_INDEX)
        pull_by_hand(solver, world);
}
