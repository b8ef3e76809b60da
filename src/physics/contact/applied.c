#include "physics/contact/applied.h"

#include "physics/contact/joint/joints.h"
#include "physics/contact/particles.h"
#include "physics/model/grip.h"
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
    const Vec2 field = rules_gravity(&world->rules);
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
    if (joints->count == joints->rigid_count)
        return;
    for (uint32_t body = 1; body < joints->body_count; body++)
        if (slot_is_awake(solver, joints->bodies[body].slot))
            reset_field(solver, world, joints->bodies[body].slot, span);
    for (uint32_t i = joints->rigid_count; i < joints->count; i++)
        add_spring(solver, world, &joints->joints[i], span);
}

/* The mean acceleration by cloth over `duration`, from this twist. */
static Twist resistance_to(const Rules *rules, const Particle *particle, Twist twist,
                           double duration)
{
    Ball ball = {.velocity = twist.velocity};
    Spin spin = {.rate = twist.spin.x};
    slowing_fly(&ball, rules->deceleration, duration);
    slowing_turn(&spin, particle->radius, rules->deceleration, duration);
    return (Twist){vec2_scale(vec2_sub(ball.velocity, twist.velocity), 1 / duration),
                   {(spin.rate - twist.spin.x) / duration, 0}};
}

static void resist(ContactSolver *solver, const World *world, uint32_t slot)
{
    const double length = solver->substep.length;
    Twist *twist = &solver->twists[slot];
    const Twist resistance = solver->infos[slot].resistance =
        resistance_to(&world->rules, &solver->particles[slot], *twist, length);
    twist->velocity = vec2_add_scaled(twist->velocity, resistance.velocity, length);
    twist->spin.x += resistance.spin.x * length;
}

void applied_follow(ContactSolver *solver, const World *world, uint32_t slot)
{
    const Particle *particle = &solver->particles[slot];
    const double now = solver->substep.now;
    if (world->rules.deceleration == 0 || !solver->substep.open || now >= solver->substep.length)
        return;
    const Twist old = solver->infos[slot].resistance;
    const Twist twist = {particle_velocity(particle, now), {particle_spin(particle, now), 0}};
    const Twist resistance = solver->infos[slot].resistance =
        resistance_to(&world->rules, particle, twist, solver->substep.length - now);
    particles_add_force(solver, slot,
                        vec2_scale(vec2_sub(resistance.velocity, old.velocity), particle->mass),
                        (resistance.spin.x - old.spin.x) * particle->moment);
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
    for (uint32_t i = 0; world->rules.deceleration > 0 && i < solver->awake_count; i++)
        resist(solver, world, solver->awake[i]);
    if (solver->hand.slot != NO_INDEX)
        pull_by_hand(solver, world);
}
